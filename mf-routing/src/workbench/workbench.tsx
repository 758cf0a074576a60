import { LeaveQuestion, lazyPart, useLeaveGuard, usePageTitle } from '@kerbside/platform';
import { Box, breakpoints, hairline, useMediaQuery } from '@kerbside/ui';
import { useTranslation } from 'react-i18next';
import type { Location } from 'react-router-dom';
import type { Plans } from '../plan/arrangement';
import { Timeline } from '../timeline/timeline';
import { BenchContext, useBench } from './bench-context';
import { DragPreview } from './drag/drag-preview';
import { BenchHeader } from './header/bench-header';
import { BenchNotices } from './header/bench-notices';
import { PlanFigures } from './header/plan-figures';
import { RoutePanel } from './list/route-panel';
import { TransferLists } from './list/transfer-lists';
import { BenchMap } from './map/bench-map';
import { ProgressPanel } from './progress/progress-panel';
import { useProgress } from './progress/use-progress';
import { useBenchKeys } from './use-bench-keys';
import { useBenchState } from './use-bench-state';

const BenchDialogs = lazyPart(async () => (await import('./dialogs/bench-dialogs')).BenchDialogs);
const EditPanels = lazyPart(async () => (await import('./panels/edit-panels')).EditPanels);

const fills = { display: 'flex', flex: 1, minWidth: 0, minHeight: 0 } as const;

function Body() {
  const { screen, view, dialog } = useBench();
  const progress = useProgress();
  const isWide = useMediaQuery(`(min-width: ${breakpoints.lg}px)`, { noSsr: true });
  const { showsProgress, panel } = screen;
  const width = view.isTransfer && !showsProgress ? 'min(640px, 58%)' : 'min(400px, 42%)';
  useBenchKeys();

  return (
    <Box sx={{ ...fills, flex: { lg: '1 1 0' }, minHeight: { lg: 440 }, borderTop: hairline }}>
      <Box sx={{ ...fills, flexDirection: { xs: 'column-reverse', lg: 'row' } }}>
        <Box
          sx={{
            ...fills,
            flexDirection: 'column',
            flex: { xs: 'none', lg: `0 0 ${width}` },
            height: { xs: showsProgress ? 'auto' : '75dvh', lg: 'auto' },
            borderRight: { lg: hairline },
            borderTop: { xs: hairline, lg: 0 },
          }}
        >
          {showsProgress ? (
            <ProgressPanel progress={progress} />
          ) : view.isTransfer ? (
            <TransferLists />
          ) : (
            <RoutePanel />
          )}
        </Box>
        <Box sx={{ ...fills, flexDirection: 'column', flex: { xs: '1 0 auto', lg: 1 } }}>
          <BenchMap best={progress?.best} />
          {!showsProgress && <Timeline startsOpen={isWide} />}
        </Box>
      </Box>
      {panel && <EditPanels panel={panel} />}
      {dialog && <BenchDialogs dialog={dialog} />}
    </Box>
  );
}

/** The map, the list and the timeline of one plan. */
export function Workbench({ latest, refetch }: { latest: Plans; refetch(): void }) {
  const { t } = useTranslation('mf-routing');
  const bench = useBenchState(latest, refetch);
  const { plan, draft, view, dialog } = bench;
  usePageTitle(plan.name);

  // A change of mode or filter keeps the edits, unless it parts two single routes or joins them.
  const partnerIn = ({ search }: Location) => new URLSearchParams(search).get('with');
  const isLeaving = (from: Location, to: Location) =>
    !to.pathname.includes(plan.id) || partnerIn(from) !== partnerIn(to);
  const guard = useLeaveGuard(draft.isUnsaved && dialog?.kind !== 'delete', draft.discard, isLeaving);
  const wording = view.isTransfer ? 'transfers' : 'changes';

  return (
    <BenchContext value={bench}>
      <BenchHeader />
      <PlanFigures />
      <BenchNotices />
      <Body />
      <DragPreview />
      <LeaveQuestion
        guard={guard}
        title={t(`bench.leave.${wording}`)}
        description={t('bench.leave.description')}
        stayLabel={t('bench.leave.stay')}
      />
    </BenchContext>
  );
}
