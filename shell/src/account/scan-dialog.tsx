import { Box, CopyButton, color, Dialog, Stack, Typography } from '@kerbside/ui';
import { QrCode } from '@kerbside/ui/qr-code';
import { useTranslation } from 'react-i18next';
import { object } from 'yup';
import { useConfirmMfaMutation } from '../generated/endpoints';
import { CodeField } from '../sign-in/credential-fields';
import { codeRule } from '../sign-in/field-rules';
import { StepForm } from '../sign-in/step-form';

interface ScanDialogProps {
  secret: string;
  uri: string;
  onConfirmed(reply: { recovery_codes: string[] }): void;
  onClose(): void;
}

export function ScanDialog({ secret, uri, onConfirmed, onClose }: ScanDialogProps) {
  const { t } = useTranslation('shell');
  const [confirm] = useConfirmMfaMutation();
  return (
    <Dialog title={t('account.scan.title')} size="small" onClose={onClose}>
      <Stack sx={{ alignItems: 'center', gap: 1, mb: 2 }}>
        <Typography sx={{ alignSelf: 'start' }}>{t('account.scan.description')}</Typography>
        <QrCode value={uri} label={t('account.scan.qrCode')} />
        <Typography variant="body2" sx={{ color: color.textSecondary }}>
          {t('account.scan.byHand')}
        </Typography>
        <Box sx={{ display: 'flex', alignItems: 'center', gap: 0.5, textAlign: 'center' }}>
          <Typography variant="mono">{secret.replace(/(.{4})(?=.)/g, '$1 ')}</Typography>
          <CopyButton text={secret} label={t('account.scan.copy')} iconOnly />
        </Box>
      </Stack>
      <StepForm
        initialValues={{ code: '' }}
        schema={object({ code: codeRule(t) })}
        submitLabel={t('mfa.submit')}
        onSubmit={async (data) => onConfirmed((await confirm({ body: { data } }).unwrap()).data)}
      >
        <CodeField hint={t('account.scan.codeHint')} autoFocus />
      </StepForm>
    </Dialog>
  );
}
