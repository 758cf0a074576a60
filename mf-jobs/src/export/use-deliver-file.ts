import { useToast } from '@kerbside/ui';
import { useTranslation } from 'react-i18next';
import type { FileLogEntry } from '../generated/endpoints';
import { reachableUrl, saveFile } from './save-file';

/** Downloads a finished file. The toast offers it again, for a browser that held the download back. */
export function useDeliverFile() {
  const { t } = useTranslation('mf-jobs');
  const toast = useToast();
  return ({ name, download_url }: FileLogEntry) => {
    if (!download_url) return toast({ severity: 'error', message: t('export.gone') });
    const onClick = () => saveFile(reachableUrl(download_url), name);
    onClick();
    toast({ message: t('export.ready', { name }), action: { label: t('export.again'), onClick } });
  };
}
