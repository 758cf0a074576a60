import { useDateFormats } from '@kerbside/platform';
import { Box, Button, CopyButton, Dialog, Typography } from '@kerbside/ui';
import { useTranslation } from 'react-i18next';
import type { IssueLspPinApiResponse } from '../../generated/endpoints';

/** The one time that a PIN is shown. */
export function PinDialog({
  issued: { data: user, pin },
  onClose,
}: {
  issued: IssueLspPinApiResponse;
  onClose(): void;
}) {
  const { t } = useTranslation('mf-jobs');
  const dates = useDateFormats();
  return (
    <Dialog
      title={t('lockers.lsp.pinTitle', { name: user.full_name })}
      size="small"
      onClose={onClose}
      actions={
        <Button variant="contained" onClick={onClose}>
          {t('actions.done')}
        </Button>
      }
    >
      <Box sx={{ display: 'flex', alignItems: 'center', gap: 1, mb: 1.5 }}>
        <Typography variant="figure" component="p" sx={{ letterSpacing: '0.2em', userSelect: 'all' }}>
          {pin}
        </Typography>
        <CopyButton text={pin} label={t('lockers.lsp.copyPin')} iconOnly />
      </Box>
      <Typography>{t('lockers.lsp.pinNote', { date: dates.date(user.pin_expiry) })}</Typography>
    </Dialog>
  );
}
