import type { TrackingSettings } from '@kerbside/domain/tracking/tracking-settings';
import { errorMessage } from '@kerbside/platform';
import { SettingsForm } from '@kerbside/platform/settings-form';
import { Box, FailedState, LoadingState, PageHeader, pageGutter } from '@kerbside/ui';
import { useTranslation } from 'react-i18next';
import {
  type TrackingEmbed,
  useGetTrackingEmbedQuery,
  useGetTrackingSettingsQuery,
  useUpdateTrackingSettingsMutation,
} from '../generated/endpoints';
import { SettingsFields } from './settings-fields';
import { SettingsPreview } from './settings-preview';
import { isColourValid, toSettings, toValues } from './settings-values';

const columns = {
  display: 'grid',
  gridTemplateColumns: { xs: 'minmax(0, 1fr)', lg: 'repeat(2, minmax(0, 1fr))' },
  alignItems: 'start',
  columnGap: 5,
};

function TrackingForm({ settings, embed }: { settings: TrackingSettings; embed: TrackingEmbed }) {
  const { t } = useTranslation('mf-tracking');
  const [update] = useUpdateTrackingSettingsMutation();
  return (
    <Box sx={{ maxWidth: 1040 }}>
      <SettingsForm
        holdsForms
        initialValues={toValues(settings)}
        validate={(values) => (isColourValid(values) ? {} : { colour: t('settings.look.invalidColour') })}
        onSave={(values, changed) => {
          const entries = Object.entries(toSettings(values)).filter(([name]) => name in changed);
          return update({ body: { data: Object.fromEntries(entries) } });
        }}
      >
        <Box sx={columns}>
          <div>
            <SettingsFields embed={embed} />
          </div>
          <SettingsPreview brand={embed.sender} />
        </Box>
      </SettingsForm>
    </Box>
  );
}

export function TrackingSettingsPage() {
  const { t } = useTranslation('mf-tracking');
  const [settings, embed] = [useGetTrackingSettingsQuery(), useGetTrackingEmbedQuery()];

  function content() {
    if (settings.data && embed.data)
      return <TrackingForm settings={settings.data.data} embed={embed.data.data} />;
    const failed = [settings, embed].filter(({ error }) => error);
    if (failed.length === 0) return <LoadingState />;
    return (
      <FailedState
        description={errorMessage(failed[0]?.error)}
        onRetry={() => failed.map(({ refetch }) => refetch())}
      />
    );
  }

  return (
    <Box sx={{ display: 'flex', flexDirection: 'column', flex: 1, minHeight: 0 }}>
      <PageHeader title={t('settings.title')} />
      <Box sx={{ flex: 1, overflowY: 'auto', position: 'relative', px: pageGutter }}>{content()}</Box>
    </Box>
  );
}
