import { HEX_COLOUR, type TrackingSettings } from '@kerbside/domain/tracking/tracking-settings';

/** A select's value is text. */
export type SettingsValues = Omit<TrackingSettings, 'working_days'> & { working_days: string };

export const toValues = (settings: TrackingSettings): SettingsValues => ({
  ...settings,
  working_days: String(settings.working_days),
});

export const toSettings = (values: SettingsValues): TrackingSettings => ({
  ...values,
  working_days: Number(values.working_days),
});

export const isColourValid = ({ colour }: SettingsValues) => !colour || HEX_COLOUR.test(colour);
