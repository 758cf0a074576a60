import { DEFAULT_JOB_SETTINGS, type JobSettings } from '@kerbside/domain/job-settings/job-settings';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import { defineSettings, readSettings } from '../../platform/settings/settings';
import { jobSettingsSchema } from './schemas';

export const jobSettingsDefinition = defineSettings<JobSettings>({
  name: 'jobs',
  schema: jobSettingsSchema,
  defaults: DEFAULT_JOB_SETTINGS,
});

export function readJobSettings(tx: TenantTransaction): Promise<JobSettings> {
  return readSettings(tx, jobSettingsDefinition);
}
