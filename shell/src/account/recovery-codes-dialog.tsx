import { Box, Button, CopyButton, color, Dialog, hairline, radius, Typography } from '@kerbside/ui';
import { Download } from 'lucide-react';
import { useTranslation } from 'react-i18next';

const sheet = {
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fit, minmax(160px, 1fr))',
  gap: 1,
  m: 0,
  mt: 2,
  p: 2,
  listStyle: 'none',
  textAlign: 'center',
  border: hairline,
  borderRadius: radius.control,
  bgcolor: color.canvas,
} as const;

export function RecoveryCodesDialog({ codes, onClose }: { codes: string[]; onClose(): void }) {
  const { t } = useTranslation('shell');
  const text = codes.join('\n');
  return (
    <Dialog
      title={t('account.recovery.title')}
      size="small"
      onClose={onClose}
      // As a form, it is not closed by a stray click, which would lose the codes.
      onSubmit={(event) => {
        event.preventDefault();
        onClose();
      }}
      actions={
        <>
          <CopyButton text={text} label={t('account.recovery.copy')} />
          <Button
            startIcon={<Download />}
            href={`data:text/plain,${encodeURIComponent(`${text}\n`)}`}
            download="kerbside-recovery-codes.txt"
          >
            {t('account.recovery.download')}
          </Button>
          <Button type="submit" variant="contained">
            {t('account.recovery.done')}
          </Button>
        </>
      }
    >
      <Typography>{t('account.recovery.description')}</Typography>
      <Box component="ul" sx={sheet}>
        {codes.map((code) => (
          <Typography key={code} component="li" variant="mono">
            {code}
          </Typography>
        ))}
      </Box>
    </Dialog>
  );
}
