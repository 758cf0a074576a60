import type { TrackingSettings } from '@kerbside/domain/tracking/tracking-settings';
import { errorMessage, LeaveQuestion, showFormErrors, useLeaveGuard } from '@kerbside/platform';
import {
  Alert,
  Box,
  Button,
  color,
  FailedState,
  hairline,
  LoadingState,
  PageHeader,
  pageGutter,
  Typography,
  useToast,
} from '@kerbside/ui';
import { Formik, useFormikContext } from 'formik';
import { useState } from 'react';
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

function SaveBar() {
  const { t } = useTranslation('mf-tracking');
  const { dirty, isSubmitting, isValid, submitCount, status, resetForm, submitForm } = useFormikContext();
  const guard = useLeaveGuard(dirty, resetForm);
  const isRefused = submitCount > 0 && !isValid;
  return (
    <Box
      sx={{ position: 'sticky', bottom: 0, zIndex: 1, py: 1.5, borderTop: hairline, bgcolor: color.surface }}
    >
      {status && (
        <Alert severity="error" sx={{ mb: 1.5 }}>
          {status}
        </Alert>
      )}
      <Box sx={{ display: 'flex', alignItems: 'center', gap: 1 }}>
        <Typography
          role="status"
          variant="body2"
          sx={{ flex: 1, color: isRefused ? color.status.failed.text : color.textSecondary }}
        >
          {dirty && t(isRefused ? 'settings.hasErrors' : 'settings.unsaved')}
        </Typography>
        {dirty && <Button onClick={() => resetForm()}>{t('settings.discard')}</Button>}
        <Button variant="contained" disabled={!dirty} loading={isSubmitting} onClick={submitForm}>
          {t('settings.save')}
        </Button>
      </Box>
      <LeaveQuestion guard={guard} />
    </Box>
  );
}

/** It has no form element, as the preview holds forms of its own. */
function SettingsForm({ settings, embed }: { settings: TrackingSettings; embed: TrackingEmbed }) {
  const { t } = useTranslation('mf-tracking');
  const toast = useToast();
  const [update] = useUpdateTrackingSettingsMutation();
  // Read once, so that a refetch never overwrites typing.
  const [saved, setSaved] = useState(toValues(settings));
  return (
    <Formik
      initialValues={saved}
      validate={(values) => (isColourValid(values) ? {} : { colour: t('settings.look.invalidColour') })}
      onSubmit={async (values, form) => {
        const before: Record<string, unknown> = { ...toSettings(saved) };
        const changed = Object.entries(toSettings(values)).filter(([name, value]) => value !== before[name]);
        const { error } = await update({ body: { data: Object.fromEntries(changed) } });
        if (error) return showFormErrors(error, values, form);
        setSaved(values);
        form.resetForm({ values });
        toast({ message: t('settings.saved') });
      }}
    >
      <Box sx={{ maxWidth: 1040 }}>
        <Box sx={columns}>
          <div>
            <SettingsFields embed={embed} />
          </div>
          <SettingsPreview brand={embed.sender} />
        </Box>
        <SaveBar />
      </Box>
    </Formik>
  );
}

export function TrackingSettingsPage() {
  const { t } = useTranslation('mf-tracking');
  const [settings, embed] = [useGetTrackingSettingsQuery(), useGetTrackingEmbedQuery()];

  function content() {
    if (settings.data && embed.data)
      return <SettingsForm settings={settings.data.data} embed={embed.data.data} />;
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
