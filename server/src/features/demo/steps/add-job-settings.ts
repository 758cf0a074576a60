import { DEFAULT_POD_SETTINGS } from '@kerbside/domain/driver/pod-settings';
import type { FieldChoices } from '@kerbside/domain/job-settings/job-settings';
import type { JobFieldName } from '@kerbside/domain/jobs/job-fields';
import { saveSettings } from '../../../platform/settings/settings';
import { jobSettingsDefinition } from '../../job-settings/read-job-settings';
import type { DemoStep } from './demo-step';

const FIELDS: FieldChoices<JobFieldName> = {
  service_type: {
    display: 'always',
    label: 'Service level',
    values: ['Standard', 'Express', 'Chilled'],
    restricted: true,
    for_driver: true,
  },
  door: { label: 'Door code' },
  time_window: { values: ['08:00-12:00', '12:00-17:00', '17:00-20:00'] },
  fax_number: { display: 'off' },
  bank_prefix: { display: 'off' },
};

/** A little of each kind, and nothing that would refuse a visitor's own file. */
export const addJobSettings: DemoStep = async ({ at, now, owner }) => {
  await at(now, (tx) =>
    saveSettings(tx, owner, jobSettingsDefinition, {
      fields: { Delivery: FIELDS, Collection: FIELDS },
      preset_notes: {
        Delivery: ['Left at reception', 'Left with a neighbour', 'Left in the safe place'],
        Collection: ['Packaging was open', 'Collected from reception'],
      },
      pod: {
        Delivery: { ...DEFAULT_POD_SETTINGS, rating: 'optional', feedback: 'optional' },
        Collection: { ...DEFAULT_POD_SETTINGS, serial_numbers: 'optional', temperature: 'optional' },
      },
      numbering: { enabled: true, prefix: 'KS-', digits: 5 },
    }),
  );
};
