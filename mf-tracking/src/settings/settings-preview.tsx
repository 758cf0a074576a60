import { PLAIN_LOOK } from '@kerbside/domain/tracking/tracking-settings';
import { usePlanFeature, useProfile, useToday } from '@kerbside/platform';
import { Box, color, hairline, radius, SegmentedControl, Typography } from '@kerbside/ui';
import { useFormikContext } from 'formik';
import { useId, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { TrackingEmbed } from '../generated/endpoints';
import { LookUpForm } from '../look-up/look-up-form';
import { InvalidLink } from '../page/page-states';
import { TrackingView } from '../tracking/tracking-view';
import { sampleTracking } from './sample-tracking';
import { isColourValid, type SettingsValues, toSettings } from './settings-values';

const SCREENS = ['under_way', 'delivered', 'look_up'] as const;
type Screen = (typeof SCREENS)[number];

function SampleScreen({ screen, brand }: { screen: Screen; brand: TrackingEmbed['sender'] }) {
  const { t } = useTranslation('mf-tracking');
  const { values } = useFormikContext<SettingsValues>();
  const { non_working_weekdays, non_working_dates } = useProfile().current_organization;
  const today = useToday();
  const settings = { ...toSettings(values), ...(!usePlanFeature('widget_customisation') && PLAIN_LOOK) };
  const sender = { ...brand, colour: (isColourValid(values) && settings.colour) || null };

  if (screen === 'look_up')
    return settings.look_up ? (
      <LookUpForm organisationId="" widget={{ ...settings, sender }} onFound={() => {}} />
    ) : (
      <InvalidLink page="lookUp" />
    );
  const closed = { weekdays: non_working_weekdays, dates: non_working_dates };
  const tracking = sampleTracking(
    { isDelivered: screen === 'delivered', settings, sender, today, closed },
    t,
  );
  return <TrackingView link={{ t: '', k: '' }} tracking={tracking} isOutOfTouch={false} />;
}

const stage = {
  p: 2,
  height: { lg: 'calc(100dvh - 250px)' },
  overflowY: 'auto',
  position: 'relative',
  borderRadius: radius.dialog,
  bgcolor: color.hover,
};
const phone = {
  maxWidth: 400,
  mx: 'auto',
  overflow: 'hidden',
  border: hairline,
  borderRadius: radius.dialog,
  bgcolor: color.canvas,
};

/** The customer's own screens, drawn from the form as it stands. */
export function SettingsPreview({ brand }: { brand: TrackingEmbed['sender'] }) {
  const { t } = useTranslation('mf-tracking');
  const titleId = useId();
  const [screen, setScreen] = useState<Screen>('under_way');
  return (
    <Box component="section" aria-labelledby={titleId} sx={{ position: { lg: 'sticky' }, top: 0, py: 3 }}>
      <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 1, mb: 1.5 }}>
        <Typography id={titleId} variant="h2" sx={{ flex: 1 }}>
          {t('settings.preview.title')}
        </Typography>
        <SegmentedControl<Screen>
          label={t('settings.preview.screen')}
          options={SCREENS.map((value) => ({ value, label: t(`settings.preview.${value}`) }))}
          value={screen}
          onChange={setScreen}
        />
      </Box>
      <Box role="group" aria-label={t(`settings.preview.${screen}`)} tabIndex={0} sx={stage}>
        <Box inert sx={phone}>
          <SampleScreen screen={screen} brand={brand} />
        </Box>
      </Box>
    </Box>
  );
}
