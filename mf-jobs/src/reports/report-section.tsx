import type { FigureName } from '@kerbside/domain/reports/figures';
import { lazyPart, useDateFormats, usePermission } from '@kerbside/platform';
import { Box, color, hairline, LoadingState, radius, Skeleton, Typography } from '@kerbside/ui';
import { useId } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import { SheetExportButton } from '../export/sheet-export-button';
import { useExportReportMutation } from '../generated/endpoints';
import { ReportError } from './report-error';
import { ReportTable } from './report-table';
import { type ShownRow, showReport } from './shown-report';
import { useCellAddress } from './use-cell-address';
import { useReportWords } from './use-report-words';
import { type Section, TREND_DAYS, useReport } from './use-sections';

// The chart library weighs more than all the rest, and the figures need not wait for it.
const ReportChart = lazyPart(
  async () => (await import('./report-chart')).ReportChart,
  <Skeleton variant="rounded" height={260} />,
);

const card = {
  minWidth: 0,
  overflow: 'hidden',
  border: hairline,
  borderRadius: radius.dialog,
  bgcolor: color.surface,
} as const;
const aside = { color: color.textSecondary } as const;

interface ReportSectionProps {
  section: Section;
  /** Its place on the page. */
  index: number;
  asPercentages: boolean;
}

/** A chart above its table, with their export. */
export function ReportSection({ section, index, asPercentages }: ReportSectionProps) {
  const { t } = useTranslation('mf-jobs');
  const { report, by, dates, filter, isWidened } = section;
  const words = useReportWords();
  const { date } = useDateFormats();
  const navigate = useNavigate();
  const cells = useCellAddress();
  const canList = usePermission('jobs.view');
  const { data, error, refetch } = useReport(section);
  const [exportReport] = useExportReportMutation();
  const titleId = useId();
  const title = words.title(section);
  const linkTo = (figure: FigureName, row?: ShownRow) => cells.linkTo({ section: index, figure, row });

  function body() {
    if (!data) return error ? <ReportError error={error} onRetry={refetch} /> : <LoadingState />;
    if (data.rows.length === 0)
      return (
        <Typography sx={{ ...aside, px: 2, pt: 3, pb: 5, textAlign: 'center' }}>
          {t('reports.empty')}
        </Typography>
      );
    const shown = showReport(section, data, { asPercentages, labelOf: (name) => words.row(by, name) });
    return (
      <>
        <Box sx={{ px: 2, pb: 1.5 }}>
          <ReportChart
            shown={shown}
            title={title}
            onOpen={(figure, row) => canList && navigate(linkTo(figure, row))}
          />
        </Box>
        <ReportTable key={by} shown={shown} title={title} linkTo={linkTo} />
        {data.rows_left_out > 0 && (
          <Typography variant="body2" sx={{ ...aside, px: 2, py: 1, borderTop: hairline }}>
            {t('reports.rowsLeftOut', { count: data.rows_left_out })}
          </Typography>
        )}
      </>
    );
  }

  return (
    <Box component="section" aria-labelledby={titleId} sx={card}>
      <Box sx={{ display: 'flex', alignItems: 'center', gap: 1, px: 2, pt: 1.5, pb: 0.5 }}>
        <Box sx={{ display: 'flex', flex: 1, flexWrap: 'wrap', alignItems: 'baseline', columnGap: 1.5 }}>
          <Typography id={titleId} variant="h2">
            {title}
          </Typography>
          {isWidened && (
            <Typography variant="body2" sx={aside}>
              {t('reports.trend', { count: TREND_DAYS, date: date(dates.to) })}
            </Typography>
          )}
        </Box>
        <SheetExportButton
          title={report === 'distance' ? t('reports.exportMileage') : t('reports.export', { title })}
          disabled={!data?.rows.length}
          start={({ format }) =>
            exportReport({
              report,
              body: { data: { ...dates, ...filter, by, format, percentages: asPercentages } },
            })
          }
        />
      </Box>
      {body()}
    </Box>
  );
}
