import type { FigureName } from '@kerbside/domain/reports/figures';
import { canBeShare, REPORTS } from '@kerbside/domain/reports/reports';
import { lazyPart, useUrlState } from '@kerbside/platform';
import {
  Box,
  color,
  EmptyState,
  LoadingState,
  NoMatchesState,
  NoPermissionState,
  pageGutter,
  Typography,
} from '@kerbside/ui';
import { ChartColumn } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { KeyFigures } from './key-figures';
import { ReportError } from './report-error';
import { ReportFilters } from './report-filters';
import { ReportSection } from './report-section';
import { useCellAddress } from './use-cell-address';
import { NO_FILTERS, type Section, useReport } from './use-sections';

const ReportJobs = lazyPart(async () => (await import('./report-jobs')).ReportJobs, <LoadingState />);

interface ReportFrameProps {
  sections: Section[];
  keyFigures: readonly FigureName[];
  /** One line on what is counted. */
  about?: string;
}

const stacked = { display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: 2 } as const;
/** For a page of more than two sections, whose tables then scroll after a week of rows. */
const sideBySide = {
  ...stacked,
  gridTemplateColumns: { xs: 'minmax(0, 1fr)', xl: 'repeat(2, minmax(0, 1fr))' },
  '--rows-in-view': 9,
} as const;

/** A report of rates, money or distance has nothing to switch. */
const offersPercentages = ({ report }: Section) =>
  report !== 'kpi' && REPORTS[report].figures.some((figure) => canBeShare(report, figure));

function Sheet({ lead, sections, keyFigures, about }: ReportFrameProps & { lead: Section }) {
  const { t } = useTranslation('mf-jobs');
  const { read, change } = useUrlState<keyof typeof NO_FILTERS | 'as'>();
  const { data, error, refetch } = useReport(lead);
  const asPercentages = sections.some(offersPercentages) ? read('as') === 'percentage' : undefined;

  function body() {
    if (error && !data) return <ReportError error={error} onRetry={refetch} />;
    if (data?.rows.length === 0 && !sections.some(({ isWidened }) => isWidened)) {
      if (Object.values(lead.filter).some(Boolean))
        return <NoMatchesState title={t('reports.noMatches')} onClear={() => change(NO_FILTERS)} />;
      return (
        <EmptyState icon={ChartColumn} title={t('reports.empty')} description={t('reports.emptyNext')} />
      );
    }
    return (
      <Box sx={{ ...stacked, px: pageGutter, pt: 0.5, pb: 3 }}>
        {keyFigures.length > 0 && <KeyFigures figures={keyFigures} total={data?.total} />}
        <Box sx={sections.length > 2 ? sideBySide : stacked}>
          {sections.map((section, index) => (
            <ReportSection
              key={`${section.report} ${section.groupings[0]}`}
              section={section}
              index={index}
              asPercentages={Boolean(asPercentages) && offersPercentages(section)}
            />
          ))}
        </Box>
        {about && (
          <Typography variant="body2" sx={{ color: color.textSecondary }}>
            {about}
          </Typography>
        )}
      </Box>
    );
  }

  return (
    <>
      <ReportFilters lead={lead} asPercentages={asPercentages} />
      {body()}
    </>
  );
}

/** Every report: its filters, key figures and sections, or in their place the jobs behind the figure chosen. */
export function ReportFrame(props: ReportFrameProps) {
  const { open, closed } = useCellAddress();
  const [lead] = props.sections;
  const section = open && props.sections[open.section];
  if (!lead) return <NoPermissionState />;
  return open && section ? (
    <ReportJobs section={section} cell={open} back={closed} />
  ) : (
    <Sheet lead={lead} {...props} />
  );
}
