import { WITH_THE_CLOCK } from '@kerbside/domain/job-views/desk-limits';
import { FIGURE_UNITS } from '@kerbside/domain/reports/figures';
import type { ReportName } from '@kerbside/domain/reports/reports';
import { useDateFormats } from '@kerbside/platform';
import { Box, Button, color, EmptyState, pageGutter, size, Typography } from '@kerbside/ui';
import { ArrowLeft, PackageOpen } from 'lucide-react';
import { useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, type To } from 'react-router-dom';
import { useTallyJobsQuery } from '../generated/endpoints';
import type { ChosenColumn } from '../job/columns/use-column-layout';
import type { JobFilter } from '../job/job-filter';
import { JobList } from '../job/job-list';
import type { Cell } from './use-cell-address';
import { useReportWords } from './use-report-words';
import { type Section, useReport } from './use-sections';

/** What shows why a job is in a report's list. */
const TELLING_COLUMNS: Partial<Record<ReportName, ChosenColumn['field'][]>> = {
  attempts: ['attempt'],
  hours: ['pod_at'],
  failures: ['reason', 'attempt'],
  late: ['time_window', 'pod_at'],
  plan: ['eta_time', 'arrived_at'],
  door: ['arrived_at', 'pod_at'],
  cod: ['payment_amount', 'payment_collected'],
};

/** The jobs behind one figure, with all that can be done to jobs in any list. */
export function ReportJobs({ section, cell, back }: { section: Section; cell: Cell; back: To }) {
  const { t } = useTranslation('mf-jobs');
  const words = useReportWords();
  const { date } = useDateFormats();
  const { report, by, dates } = section;

  // As text, because the list starts again whenever it is given another object.
  const asked = JSON.stringify({
    ...section.filter,
    dates,
    figure: { name: cell.figure, row: cell.row && { by, key: cell.row.key } },
  } satisfies JobFilter);
  const filter = useMemo((): JobFilter => JSON.parse(asked), [asked]);
  const count = useTallyJobsQuery({ body: { data: filter } }, WITH_THE_CLOCK).currentData?.data[0]?.total;

  const row = useReport(section).data?.rows.find(({ key }) => key === cell.row?.key);
  const title = [words.figure(cell.figure), row && words.row(by, row.name)];
  const range = row && by === 'date' ? [] : [...new Set([dates.from, dates.to])].map(date);
  const details = [
    count !== undefined &&
      t(FIGURE_UNITS[cell.figure] === 'rate' ? 'reports.jobsOfRate' : 'reports.jobs', { count }),
    words.title(section),
    range.join(' – '),
  ];

  return (
    <>
      <Box
        sx={{
          display: 'flex',
          flexWrap: 'wrap',
          alignItems: 'center',
          gap: '8px 16px',
          px: pageGutter,
          pt: 1.5,
          pb: 0.5,
        }}
      >
        <Button component={Link} to={back} startIcon={<ArrowLeft />}>
          {t('reports.back')}
        </Button>
        <Typography variant="h2">{title.filter(Boolean).join(' · ')}</Typography>
      </Box>
      <JobList
        filter={filter}
        neededColumns={TELLING_COLUMNS[report]}
        summary={
          <Typography role="status" sx={{ py: `${(size.control - 20) / 2}px`, color: color.textSecondary }}>
            {details.filter(Boolean).join(' · ')}
          </Typography>
        }
        empty={<EmptyState icon={PackageOpen} title={t('reports.noJobs')} />}
      />
    </>
  );
}
