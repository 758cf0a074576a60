import { useToast } from '@kerbside/ui';
import { useTranslation } from 'react-i18next';
import { reachableUrl, saveFile } from './save-file';

/** Downloads a finished file. The toast offers it again, for a browser that held the download back. */
export function useDeliverFile() {
  const { t } = useTranslation('platform');
  const toast = useToast();
  return ({ name, download_url }: { name: string; download_url: string | null }) => {
    if (!download_url) return toast({ severity: 'error', message: t('files.gone') });
    const onClick = () => saveFile(reachableUrl(download_url), name);
    onClick();
    toast({ message: t('files.ready', { name }), action: { label: t('files.again'), onClick } });
  };
}
