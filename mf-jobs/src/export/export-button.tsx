import { lazyPart, useUrlState } from '@kerbside/platform';
import { Button, iconOnlyOnPhone } from '@kerbside/ui';
import { Download } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { FileLogEntry } from '../generated/endpoints';

const FileProgress = lazyPart(async () => (await import('./file-progress')).FileProgress);

/** What an export's dialog is given. */
export interface ExportHandlers {
  /** For an export that goes on in the background. */
  onFollow(entry: FileLogEntry): void;
  onClose(): void;
}

interface ExportButtonProps {
  disabled?: boolean;
  dialog(handlers: ExportHandlers): ReactNode;
}

/** Opens a dialog, then follows the export that it starts. That is kept in the address, so it outlives a reload. */
export function ExportButton({ disabled, dialog }: ExportButtonProps) {
  const { t } = useTranslation('mf-jobs');
  const { read, change } = useUrlState<'export'>();
  const [isChoosing, setChoosing] = useState(false);
  const followed = read('export');

  function onFollow({ id }: FileLogEntry) {
    setChoosing(false);
    change({ export: id });
  }

  return (
    <>
      <Button
        startIcon={<Download />}
        disabled={disabled}
        sx={iconOnlyOnPhone}
        onClick={() => setChoosing(true)}
      >
        {t('export.action')}
      </Button>
      {isChoosing && dialog({ onFollow, onClose: () => setChoosing(false) })}
      {followed && <FileProgress id={followed} onClose={() => change({ export: null })} />}
    </>
  );
}
