import { daysBetween } from '@kerbside/domain/dates/calendar-date';
import { FIGURE_NAMES } from '@kerbside/domain/reports/figures';
import {
  GROUPING_NAMES,
  MAX_REPORT_DAYS,
  MAX_REPORT_ROWS,
  REPORT_NAMES,
} from '@kerbside/domain/reports/reports';
import { z } from 'zod';
import { dateSchema } from '../../platform/http/date-schema';
import { message } from '../../platform/messages';
import { formatSchema } from '../exports/schemas';
import { jobQuerySchema } from '../jobs/views/filter-schema';

export const reportParamsSchema = z.object({ report: z.enum(REPORT_NAMES) });

export const reportQuerySchema = jobQuerySchema
  .pick({ type: true, vehicle_id: true, group_id: true, contractor_group_id: true })
  .extend({
    from: dateSchema.describe("The first of the jobs' dates"),
    to: dateSchema.describe('The last'),
    by: z.enum(GROUPING_NAMES).optional().describe('What each row stands for'),
  })
  .refine(({ from, to }) => from <= to, { path: ['to'], error: () => message('desk.backwardRange') })
  .refine(({ from, to }) => !(daysBetween(from, to) >= MAX_REPORT_DAYS), {
    path: ['to'],
    error: () => message('reports.longRange', { limit: MAX_REPORT_DAYS }),
  });
export type ReportQuery = z.infer<typeof reportQuerySchema>;

export const reportExportSchema = reportQuerySchema.safeExtend({
  format: formatSchema,
  percentages: z.boolean().optional().describe('Counts as percentages'),
});

const figuresSchema = z
  .record(z.string(), z.number().nullable())
  .describe(
    'By name. Kilometres, km/h, seconds, and rates from 0 to 100. A rate or average of no jobs is null',
  );

export const reportSchema = z
  .object({
    by: z.enum(GROUPING_NAMES),
    figures: z.array(z.enum(FIGURE_NAMES)).describe('Those of the report that the caller may see'),
    rows: z
      .array(
        z.object({
          key: z.string().nullable().describe('Null for the jobs that have no vehicle, group or zone'),
          name: z.string().nullable(),
          figures: figuresSchema,
        }),
      )
      .describe('None when there is nothing to report'),
    total: figuresSchema,
    rows_left_out: z
      .number()
      .int()
      .describe(`Those beyond the ${MAX_REPORT_ROWS} largest. The total includes them`),
  })
  .meta({ id: 'Report' });
