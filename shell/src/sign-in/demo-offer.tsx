import { startSession } from '@kerbside/api';
import { errorMessage } from '@kerbside/platform';
import { Alert, Button, color, Divider, Stack, Typography } from '@kerbside/ui';
import { Play } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { useStartDemoMutation } from '../generated/endpoints';

export function DemoOffer() {
  const { t } = useTranslation('shell');
  const [startDemo, { isLoading, error }] = useStartDemoMutation();

  async function explore() {
    const { data: reply } = await startDemo();
    if (reply) startSession(reply.data.token);
  }

  return (
    <Stack sx={{ gap: 1, mt: 2 }}>
      <Divider sx={{ mb: 1, typography: 'caption', color: color.textSecondary }}>{t('demo.or')}</Divider>
      {error && <Alert severity="error">{errorMessage(error)}</Alert>}
      <Button size="large" startIcon={<Play />} loading={isLoading} loadingPosition="start" onClick={explore}>
        {t(isLoading ? 'demo.preparing' : 'demo.explore')}
      </Button>
      <Typography variant="caption" sx={{ color: color.textSecondary, textAlign: 'center' }}>
        {t('demo.description')}
      </Typography>
    </Stack>
  );
}
