import { lazyPart } from '@kerbside/platform';
import { Button, IconButton, iconOnlyOnPhone, Tooltip } from '@kerbside/ui';
import { Printer } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { PrintDialogProps } from './print-dialog';

const PrintDialog = lazyPart(async () => (await import('./print-dialog')).PrintDialog);

export function PrintButton({
  iconOnly,
  ...job
}: Omit<PrintDialogProps, 'onClose'> & { iconOnly?: boolean }) {
  const label = useTranslation('mf-jobs').t('print.action');
  const [isOpen, setOpen] = useState(false);
  const button = { disabled: job.count === 0, onClick: () => setOpen(true) };
  return (
    <>
      {iconOnly ? (
        <Tooltip title={label}>
          <IconButton {...button}>
            <Printer />
          </IconButton>
        </Tooltip>
      ) : (
        <Button {...button} startIcon={<Printer />} sx={iconOnlyOnPhone}>
          {label}
        </Button>
      )}
      {isOpen && <PrintDialog {...job} onClose={() => setOpen(false)} />}
    </>
  );
}
