import { JOB_TYPES } from '@kerbside/domain/jobs/job-status';
import { z } from 'zod';
import { dateSchema } from '../../platform/http/date-schema';
import { idSchema } from '../../platform/ids';

const rowErrorSchema = z
  .object({
    row: z.int().describe('As a spreadsheet numbers it.'),
    do_number: z.string().nullable(),
    field: z
      .string()
      .nullable()
      .describe("Null when the whole row is at fault. An item's is `items.<name>`."),
    message: z.string(),
  })
  .meta({ id: 'ImportRowError' });
export type RowError = z.infer<typeof rowErrorSchema>;

const findingsSchema = z.object({
  unknown_jobs: z
    .array(rowErrorSchema)
    .describe('Rows that name a type, vehicle or group that does not exist.'),
  conflicted_jobs: z
    .array(rowErrorSchema)
    .describe('Rows that disagree with another row or an existing job.'),
  invalid_jobs: z.array(rowErrorSchema),
  missing_headers: z.array(z.string()),
  errors: z.array(z.string()).describe('What stopped the import.'),
  warnings: z.array(z.string()),
});
export type Findings = z.infer<typeof findingsSchema>;

const resultSchema = findingsSchema.extend({
  total: z.int().describe('Jobs to write or delete; 0 until the file has been read.'),
  processed: z.int(),
  created: z.int(),
  updated: z.int(),
  unchanged: z.int(),
  deleted: z.int(),
  refused: z.int(),
  skipped: z.int().describe("The refused jobs, and the rows of a shop's export that need no delivery."),
  dates: z.array(z.object({ date: z.string(), jobs: z.int() })).describe('The days that the jobs fall on.'),
});
export type ImportResult = z.infer<typeof resultSchema>;

export const importSchema = z
  .object({
    id: z.string(),
    status: z.enum(['in_progress', 'success', 'failed']),
    progress: z.int().describe('Percent.'),
    message: z.string(),
    filename: z.string(),
    preview: z.boolean(),
    ...resultSchema.shape,
  })
  .meta({ id: 'JobImport' });
export type ImportView = z.infer<typeof importSchema>;

export const importRequestSchema = z.object({
  id: idSchema.describe('The id that /profile/presign gave.'),
  type: z
    .enum(['Job', ...JOB_TYPES])
    .optional()
    .describe('For rows that name none; Job means Delivery.'),
  date: dateSchema.nullish().describe('For rows that give none.'),
  group_id: idSchema.nullish(),
  delete: z.boolean().nullish().describe("Replace the group's unstarted jobs of the day with the file's."),
  preview: z.boolean().nullish().describe('Give the result, but write nothing.'),
  metadata: z
    .object({ filename: z.string().max(255), size: z.number(), mime_type: z.string() })
    .partial()
    .nullish(),
});
export type ImportRequest = z.infer<typeof importRequestSchema>;
