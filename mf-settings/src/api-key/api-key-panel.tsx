import { errorMessage, useDateFormats } from '@kerbside/platform';
import { Alert, Box, Button, color, DetailList, Typography } from '@kerbside/ui';
import { KeyRound } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Loaded } from '../frame/settings-page';
import { useGetApiKeyQuery, useIssueApiKeyMutation, useRevokeApiKeyMutation } from '../generated/endpoints';
import { ConfirmAction } from '../lists/confirm-action';
import { SecretText } from './secret-text';

/** One user's key. The key itself is held only while this is on screen. */
export function ApiKeyPanel({ user: { id, name } }: { user: { id: string; name: string } }) {
  const { t } = useTranslation('mf-settings');
  const formats = useDateFormats();
  const query = useGetApiKeyQuery({ id });
  const [issue, issued] = useIssueApiKeyMutation();
  const [revoke] = useRevokeApiKeyMutation();
  const [asking, setAsking] = useState<'replace' | 'revoke'>();

  const actions = {
    replace: () => issue({ id }),
    async revoke() {
      const result = await revoke({ id });
      if (!result.error) issued.reset();
      return result;
    },
  };

  return (
    <Box sx={{ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: 2 }}>
      {issued.data && (
        <>
          <Alert severity="warning">{t('apiKey.shownOnce')}</Alert>
          <SecretText text={issued.data.data.key} copyLabel={t('apiKey.copy')} />
        </>
      )}
      {issued.error && !asking && <Alert severity="error">{errorMessage(issued.error)}</Alert>}
      <Loaded query={query}>
        {(key) =>
          key ? (
            <>
              <DetailList
                details={[
                  { label: t('apiKey.ending'), value: key.ending },
                  { label: t('apiKey.made'), value: formats.dateTime(key.created_at) },
                ]}
              />
              <Box sx={{ display: 'flex', gap: 1 }}>
                <Button onClick={() => setAsking('replace')}>{t('apiKey.replace.confirm')}</Button>
                <Button color="error" onClick={() => setAsking('revoke')}>
                  {t('apiKey.revoke.confirm')}
                </Button>
              </Box>
            </>
          ) : (
            !issued.data && (
              <div>
                <Typography sx={{ mb: 2, color: color.textSecondary }}>
                  {t('apiKey.none', { name })}
                </Typography>
                <Button
                  variant="contained"
                  startIcon={<KeyRound />}
                  loading={issued.isLoading}
                  onClick={actions.replace}
                >
                  {t('apiKey.create')}
                </Button>
              </div>
            )
          )
        }
      </Loaded>
      {asking && (
        <ConfirmAction
          wording={`apiKey.${asking}`}
          name={name}
          onConfirm={actions[asking]}
          onClose={() => setAsking(undefined)}
        />
      )}
    </Box>
  );
}
