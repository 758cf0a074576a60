import { checkJobSettings } from '@kerbside/domain/job-settings/check-job-settings';
import type { JobSettings } from '@kerbside/domain/job-settings/job-settings';
import type { Actor } from '../../platform/actor';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import { ApiError, invalidFields } from '../../platform/errors';
import type { Feature } from '../../platform/feature';
import { audiences } from '../../platform/live/audiences';
import { domainText, message } from '../../platform/messages';
import { settingsRoutes } from '../../platform/settings/settings-routes';
import { announceRights } from '../credentials/members';
import { userCaller } from '../credentials/user-caller';
import { jobSettingsDefinition } from './read-job-settings';

function checkLimits(settings: JobSettings): void {
  const errors = checkJobSettings(settings).map(({ field, key, labelKey, params }) => ({
    field,
    codes: ['invalid'],
    message: domainText(key, { ...params, label: labelKey ? domainText(labelKey) : '' }),
  }));
  if (errors.length > 0) throw invalidFields(errors);
}

/** Retention destroys data, so it is the owner's alone. Any plan may switch it off. */
function checkRetentionChange({ role, organisation }: Actor, months: number | null): void {
  if (role !== 'owner') throw new ApiError('forbidden', message('jobSettings.ownerOnly'));
  if (months !== null && !organisation.features.includes('job_retention')) {
    throw new ApiError('plan_required', message('jobSettings.needsPlan'));
  }
}

async function announce(tx: TenantTransaction): Promise<void> {
  announceRights(tx);
  // A job lists the statuses that it may take next.
  tx.announce(audiences.members(), 'Job');
  // A tracking page shows the PIN only while the settings ask for one.
  tx.announce(audiences.allTracking(), 'Tracking');
  for (const { id } of await tx.db.selectFrom('vehicles').select('id').execute()) {
    tx.announce(audiences.driver(id), 'DriverDay');
  }
}

export const jobSettings: Feature = {
  routes: settingsRoutes(jobSettingsDefinition, {
    url: '/settings/job',
    operation: 'JobSettings',
    caller: userCaller,
    async afterSave({ tx, caller, before, after }) {
      if (after.retention_months !== before.retention_months)
        checkRetentionChange(caller, after.retention_months);
      checkLimits(after);
      await announce(tx);
    },
  }),
};
