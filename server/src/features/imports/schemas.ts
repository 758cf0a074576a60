import { DATE_FORMATS } from '@kerbside/domain/dates/calendar-date';
import { MAX_FILE_COLUMNS } from '@kerbside/domain/imports/import-limits';
import { DECIMAL_MARKS, ENCODINGS, IMPORT_FIELDS, LAYOUTS } from '@kerbside/domain/imports/import-mapping';
import { JOB_TYPES } from '@kerbside/domain/jobs/job-status';
import { z } from 'zod';
import { dateSchema } from '../../platform/http/date-schema';
import { idSchema } from '../../platform/ids';
import { textSchema } from '../organisation/text-schemas';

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

const text = z.string().nullable();

const sampleJobSchema = z
  .object({
    fate: z.enum(['created', 'updated', 'unchanged', 'deleted']),
    row: z.int().nullable(),
    do_number: text,
    date: z.string(),
    recipient: text,
    address: z.string(),
    items: z.int(),
    changes: z.array(z.object({ field: z.string(), from: text, to: text })),
  })
  .meta({ id: 'ImportSampleJob' });
export type SampleJob = z.infer<typeof sampleJobSchema>;

const countsSchema = z.object({
  total: z.int().describe('Jobs to write or delete; 0 until the file has been read.'),
  processed: z.int(),
  created: z.int(),
  updated: z.int(),
  unchanged: z.int(),
  deleted: z.int(),
  refused: z.int(),
  skipped: z.int().describe("The refused jobs, and the rows of a shop's export that need no delivery."),
  dates: z
    .array(z.object({ date: z.string(), jobs: z.int(), created: z.int() }))
    .describe('The days that the jobs fall on.'),
});

const resultSchema = z.object({
  ...countsSchema.shape,
  ...findingsSchema.shape,
  sample_jobs: z.array(sampleJobSchema).describe('In a preview, the first jobs of each fate.'),
});
export type ImportResult = z.infer<typeof resultSchema>;

const fileSchema = z
  .object({
    layout: z.enum(LAYOUTS).describe("`saved` is the group's saved mapping, and `chosen` the request's."),
    sheets: z.array(z.string()),
    sheet: text,
    encoding: text,
    header_row: z.int(),
    date_format: z.enum(DATE_FORMATS).nullable().describe("The saved mapping's."),
    decimal_mark: z.enum(DECIMAL_MARKS).nullable().describe("The saved mapping's."),
    columns: z.array(
      z.object({
        header: z.string(),
        field: text.describe('What it was read as.'),
        suggested: text.describe('A guess, which is only read once a mapping confirms it.'),
        samples: z.array(z.string()),
      }),
    ),
  })
  .meta({ id: 'ImportFile' });

const undoSchema = z.object({
  status: z.enum(['in_progress', 'done', 'failed']),
  undone: z.int(),
  kept: z.int().describe('Jobs that had changed too much since to be taken back.'),
});
export type UndoView = z.infer<typeof undoSchema>;

export const importSummarySchema = z
  .object({
    id: z.string(),
    status: z.enum(['in_progress', 'success', 'failed']),
    progress: z.int().describe('Percent.'),
    message: z.string(),
    filename: z.string(),
    preview: z.boolean(),
    user_name: z.string(),
    created_at: z.string(),
    refused_rows_url: text.describe('A workbook of the refused rows, each with its number and reason.'),
    can_undo: z.boolean().describe('Unless work on one of its jobs has started.'),
    undo: undoSchema.nullable(),
    ...countsSchema.shape,
  })
  .meta({ id: 'JobImportSummary' });
export type ImportSummary = z.infer<typeof importSummarySchema>;

export const importSchema = z
  .object({ ...importSummarySchema.shape, ...resultSchema.shape, file: fileSchema.nullable() })
  .meta({ id: 'JobImport' });
export type ImportView = z.infer<typeof importSchema>;

export const choicesSchema = z
  .object({
    mapping: z
      .array(z.object({ header: textSchema(255), field: z.enum(IMPORT_FIELDS).nullable() }))
      .max(MAX_FILE_COLUMNS)
      .describe('What to read these columns as; null leaves one out. The others go by their headers.'),
    save_mapping: z.boolean().describe("Keep these choices for the group's later files with these columns."),
    sheet: z
      .string()
      .max(255)
      .regex(/^[^\0\p{Surrogate}]*$/u),
    header_row: z.int().min(0).max(1_048_576).describe('0 for a file with no header.'),
    encoding: z.enum(ENCODINGS),
    date_format: z.enum(DATE_FORMATS),
    decimal_mark: z.enum(DECIMAL_MARKS),
    columns_only: z.boolean().describe('A preview that stops once it knows the columns.'),
  })
  .partial();
export type ReadingChoices = z.infer<typeof choicesSchema>;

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
  ...choicesSchema.shape,
  metadata: z
    .object({ filename: z.string().max(255), size: z.number(), mime_type: z.string() })
    .partial()
    .nullish(),
});
export type ImportRequest = z.infer<typeof importRequestSchema>;
