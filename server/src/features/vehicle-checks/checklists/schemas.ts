import { MAX_PAGE_SIZE } from '@kerbside/domain/jobs/job-limits';
import { VEHICLE_MODES } from '@kerbside/domain/roads/vehicle-modes';
import {
  ALERT_PREFERENCES,
  CHECK_LIMITS,
  CHECK_STAGES,
  type ChecklistItem,
  EVIDENCE_RULES,
  ITEM_TYPES,
} from '@kerbside/domain/vehicle-checks/checklist';
import type { DriverChecklist } from '@kerbside/domain/vehicle-checks/driver-checklist';
import { z } from 'zod';
import { idSchema } from '../../../platform/ids';
import { textSchema } from '../../organisation/text-schemas';

/** Blank is let through, for `checkChecklist` to word. */
const line = (maxLength: number) => textSchema(maxLength).overwrite((text) => text.replace(/\s+/g, ' '));
const bound = z.number().gt(-1e11).lt(1e11).nullable();

export const itemSchema = z.object({
  id: z.string().regex(/^[\w-]{1,40}$/),
  type: z.enum(ITEM_TYPES),
  label: line(CHECK_LIMITS.labelLength),
  mandatory: z.boolean(),
  photo: z.enum(EVIDENCE_RULES),
  note: z.enum(EVIDENCE_RULES),
  options: z
    .array(z.object({ label: line(CHECK_LIMITS.optionLength), fails: z.boolean() }))
    .max(CHECK_LIMITS.options),
  min: bound,
  max: bound,
  unit: line(CHECK_LIMITS.unitLength),
}) satisfies z.ZodType<ChecklistItem>;

const fields = z.object({
  name: line(CHECK_LIMITS.nameLength),
  show_in_app: z.boolean(),
  mandatory_start: z.boolean(),
  mandatory_end: z.boolean(),
  email_alerts: z.enum(ALERT_PREFERENCES),
  vehicle_modes: z.array(z.enum(VEHICLE_MODES)).max(VEHICLE_MODES.length).nullable().describe('Null is all'),
  vehicle_ids: z.array(idSchema).max(MAX_PAGE_SIZE).nullable().describe('Null is all'),
});

export const checklistInputSchema = fields
  .extend({ items: z.array(itemSchema.partial().required({ type: true })).max(CHECK_LIMITS.items) })
  .partial()
  .meta({
    id: 'ChecklistFields',
    description: 'An item keeps its id through edits. One without gets a new id',
  });
export type ChecklistInput = z.infer<typeof checklistInputSchema>;

export const checklistSchema = fields
  .extend({
    id: z.string(),
    items: z.array(itemSchema),
    item_count: z.int().describe('Without its sections'),
    can_edit: z.boolean().describe('The caller reaches every vehicle that it may apply to'),
  })
  .meta({ id: 'VehicleChecklist' });

export const driverChecklistSchema = fields
  .pick({ name: true, mandatory_start: true, mandatory_end: true })
  .extend({
    id: z.string(),
    version_id: z.string(),
    items: z.array(itemSchema),
    done: z.array(z.object({ stage: z.enum(CHECK_STAGES), at: z.string() })),
  }) satisfies z.ZodType<DriverChecklist>;
