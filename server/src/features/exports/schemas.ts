import { SPREADSHEET_FORMATS } from '@kerbside/domain/exports/export-limits';
import { z } from 'zod';
import { message } from '../../platform/messages';
import { contactSearchSchema } from '../contacts/schemas';
import { selectionSchema } from '../jobs/selection/act-on-selection';
import { jobSortSchema } from '../jobs/views/job-order';
import { JOB_PATHS } from './job-columns';

export const formatSchema = z.enum(SPREADSHEET_FORMATS).default('xlsx');

const { ids, except_ids } = selectionSchema.shape;
const jobPathSchema = z.string().pipe(
  z.enum(JOB_PATHS, {
    error: ({ input }) => message('exports.unknownField', { field: String(input).slice(0, 40) }),
  }),
);

export const jobExportSchema = selectionSchema.extend({
  format: formatSchema,
  sort: jobSortSchema.optional(),
  fields: z
    .array(jobPathSchema)
    .min(1)
    .max(JOB_PATHS.length)
    .optional()
    .describe("The columns, in order; an item's is `items.sku`. Without it, every field that is in use"),
  items: z
    .boolean()
    .optional()
    .describe('Every item column, and a row for each item. True when there are no `fields`'),
});
export type JobExportRequest = Omit<z.infer<typeof jobExportSchema>, 'format'>;

export const contactExportSchema = z.object({
  format: formatSchema,
  ids,
  except_ids,
  filter: contactSearchSchema.pick({ query: true, group_id: true }).optional(),
  sort: contactSearchSchema.shape.sort,
});
export type ContactExportRequest = Omit<z.infer<typeof contactExportSchema>, 'format'>;
