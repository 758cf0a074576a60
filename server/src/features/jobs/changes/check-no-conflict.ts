import { customLabel } from '@kerbside/domain/job-settings/field-settings';
import type { JobSettings } from '@kerbside/domain/job-settings/job-settings';
import type { JobType } from '@kerbside/domain/jobs/job-status';
import { ApiError } from '../../../platform/errors';
import { domainText, message } from '../../../platform/messages';
import { type MilestoneRow, NAMED_REFERENCES } from '../tables';

/** A person knows a group by its name, not by the column that holds its id. */
const fieldOf = (name: string) =>
  Object.entries(NAMED_REFERENCES).find(([, { column }]) => column === name)?.[0] ?? name;

/** Refuses a change to fields that someone else has changed in the entries `since` the editor looked. */
export function checkNoConflict(
  settings: JobSettings,
  type: JobType,
  changed: string[],
  since: MilestoneRow[],
): void {
  const errors = changed.flatMap((name) => {
    const change = since.findLast(
      (entry) => entry.actor_kind !== 'system' && entry.changed_fields.includes(name),
    );
    if (!change) return [];
    const field = fieldOf(name);
    const label = customLabel(settings, field, type) ?? domainText(`domain:fields.${field}`);
    return [
      {
        field,
        codes: ['conflict'],
        message: message('jobs.fieldChanged', { label, name: change.actor_name }),
      },
    ];
  });
  if (errors.length > 0)
    throw new ApiError('conflict', errors.map((error) => error.message).join(' '), errors);
}
