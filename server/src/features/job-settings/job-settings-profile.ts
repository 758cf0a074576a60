import {
  customLabel,
  type FieldPath,
  fieldAt,
  isFieldInUse,
} from '@kerbside/domain/job-settings/field-settings';
import type { FieldChoices, JobSettings } from '@kerbside/domain/job-settings/job-settings';
import { ITEM_FIELD_NAMES } from '@kerbside/domain/jobs/item-fields';
import { ALL_JOB_FIELDS, JOB_FIELD_NAMES } from '@kerbside/domain/jobs/job-fields';
import { type JobType, STARTING_STATUSES } from '@kerbside/domain/jobs/job-status';
import { z } from 'zod';
import type { Actor } from '../../platform/actor';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import { canSeeField } from '../jobs/job-access';
import { readJobSettings } from './read-job-settings';
import { fieldChoices, jobSettingsSchema } from './schemas';

const labels = z.record(z.string(), z.string());
// Looser than what may be saved: a field that has no settings can still be hidden from a user.
const choices = z.record(z.string(), fieldChoices);
const choicesByType = z.object({ Delivery: choices, Collection: choices });

export const jobSettingsProfileShape = {
  enabled_job_fields: z.record(z.string(), z.boolean()),
  use_custom_label: z.boolean(),
  job_headers: labels.describe("The organisation's own labels for a delivery's fields"),
  job_item_headers: labels,
  collection_headers: labels,
  collection_item_headers: labels,
  primary_job_status: z.enum(STARTING_STATUSES),
  job_settings: jobSettingsSchema
    .extend({ fields: choicesByType, item_fields: choicesByType })
    .meta({ id: 'JobSettings' }),
};

function canSee(actor: Actor, path: FieldPath): boolean {
  return (
    (!path.startsWith('items.') || canSeeField(actor, 'items')) && canSeeField(actor, path, fieldAt(path))
  );
}

/** A field that is hidden from someone reads as switched off, and its dropdown values stay private. */
export function jobSettingsSeenBy(actor: Actor, settings: JobSettings): JobSettings {
  function hide<Name extends string>(byType: Record<JobType, FieldChoices<Name>>, hidden: Name[]) {
    const off = Object.fromEntries(hidden.map((name) => [name, { display: 'off' }]));
    return { Delivery: { ...byType.Delivery, ...off }, Collection: { ...byType.Collection, ...off } };
  }
  return {
    ...settings,
    fields: hide(
      settings.fields,
      JOB_FIELD_NAMES.filter((name) => !canSee(actor, name)),
    ),
    item_fields: hide(
      settings.item_fields,
      ITEM_FIELD_NAMES.filter((name) => !canSee(actor, `items.${name}`)),
    ),
  };
}

/** The job settings' part of `GET /profile`. */
export async function readJobSettingsProfile(tx: TenantTransaction, actor: Actor) {
  const settings = jobSettingsSeenBy(actor, await readJobSettings(tx));
  const labelsOf = (type: JobType, names: string[], prefix = '') =>
    Object.fromEntries(
      names.flatMap((name) => {
        const label = customLabel(settings, prefix + name, type);
        return label ? [[name, label] as const] : [];
      }),
    );
  return {
    enabled_job_fields: Object.fromEntries(
      Object.keys(ALL_JOB_FIELDS).map((name) => [
        name,
        canSeeField(actor, name) && isFieldInUse(settings, name),
      ]),
    ),
    use_custom_label: settings.use_custom_label,
    job_headers: labelsOf('Delivery', JOB_FIELD_NAMES),
    job_item_headers: labelsOf('Delivery', ITEM_FIELD_NAMES, 'items.'),
    collection_headers: labelsOf('Collection', JOB_FIELD_NAMES),
    collection_item_headers: labelsOf('Collection', ITEM_FIELD_NAMES, 'items.'),
    primary_job_status: settings.primary_job_status,
    job_settings: settings,
  };
}
