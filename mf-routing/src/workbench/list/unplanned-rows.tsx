import type { UnplannedJob } from '@kerbside/domain/routing/plan';
import { Button, color } from '@kerbside/ui';
import { ChevronDown, ChevronRight } from 'lucide-react';
import type { CSSProperties } from 'react';
import { useTranslation } from 'react-i18next';
import { withDeleted, withRestored } from '../../plan/arrangement';
import { useFigures } from '../../plan/use-figures';
import { useBench } from '../bench-context';
import { dropOn } from '../drag/drop-target';
import { useStopActions } from '../use-stop-actions';
import { JobRow } from './job-row';
import type { ListRow } from './list-rows';

const UNPLANNED_LOOK = {
  '--route': color.status.late.text,
  '--fill': color.status.late.text,
} as CSSProperties;
const small = { minHeight: 24, px: 1, fontSize: 12, flexShrink: 0 };

/** What is most likely to get the job planned. Where it would not fit even alone, more vehicles cannot help. */
function fixFor({ reason, even_alone }: UnplannedJob): 'address' | 'job' | 'move' | 'vehicles' {
  if (reason === 'no_location' || reason === 'off_road' || reason === 'unreachable') return 'address';
  if (reason === 'not_planned') return 'move';
  return reason === 'window' || (reason === 'capacity' && even_alone) ? 'job' : 'vehicles';
}

export const reasonKey = ({ reason, even_alone }: UnplannedJob): string[] => [
  ...(even_alone ? [`bench.reasonsAlone.${reason}`] : []),
  `bench.reasons.${reason}`,
];

export function UnplannedRow({ entry }: { entry: UnplannedJob }) {
  const { t } = useTranslation('mf-routing');
  const figures = useFigures();
  const { plan, jobs, routes, dispatch, showDialog, canEdit, isSorting } = useBench();
  const actionsFor = useStopActions();
  const job = jobs.get(entry.job_id);
  if (!job) return null;

  const fix = fixFor(entry);
  function runFix() {
    const vehicleId = routes[0]?.vehicle_id ?? '';
    if (fix !== 'vehicles')
      actionsFor([entry.job_id])
        .find(({ name }) => name === fix)
        ?.run();
    else if (plan.kind === 'fleet') showDialog({ kind: 'settings' });
    else dispatch({ type: 'panelOpened', panel: { kind: 'vehicle', vehicleId } });
  }

  return (
    <JobRow
      stopKey={job.id}
      job={job}
      className="waiting"
      style={UNPLANNED_LOOK}
      drop={dropOn.unplanned}
      footer={
        <div className="reason">
          <span className="quiet warning">{t(reasonKey(entry))}</span>
          <Button disabled={!canEdit || isSorting} onClick={runFix} sx={small}>
            {t(`bench.fixes.${fix === 'vehicles' ? plan.kind : fix}`)}
          </Button>
        </div>
      }
    >
      <span className="sign" data-filled aria-hidden>
        !
      </span>
      <span className="lines">
        <span className="line">
          <span className="mono">{job.do_number}</span>
          <span className="cut">{job.recipient}</span>
          {job.load.kg > 0 && <span className="quiet">{figures.amount('kg', job.load.kg)}</span>}
        </span>
        <span className="line quiet">
          <span className="cut">{job.address}</span>
          <span>{figures.window(job)}</span>
        </span>
      </span>
    </JobRow>
  );
}

export function DeletedRow({ jobId }: { jobId: string }) {
  const { t } = useTranslation('mf-routing');
  const { jobs, draft, canEdit } = useBench();
  const job = jobs.get(jobId);
  return (
    <div className="row">
      <div className="main" style={{ paddingLeft: 50 }}>
        <span className="lines">
          <span className="mono">{job?.do_number}</span>
          <span className="cut quiet">{job?.address}</span>
        </span>
      </div>
      <Button
        disabled={!canEdit}
        aria-label={t('bench.list.restoreJob', { number: job?.do_number })}
        onClick={() => draft.edit(withRestored(draft.arrangement, [jobId]))}
        sx={small}
      >
        {t('bench.list.restore')}
      </Button>
    </div>
  );
}

export function SectionRow({
  row,
  onToggle,
}: {
  row: Extract<ListRow, { kind: 'section' }>;
  onToggle(): void;
}) {
  const { t } = useTranslation('mf-routing');
  const { draft, dispatch, canEdit } = useBench();
  const { section, jobIds, isOpen } = row;
  const isUnplanned = section === 'unplanned';
  const Chevron = isOpen ? ChevronDown : ChevronRight;
  function actOnAll() {
    draft.edit((isUnplanned ? withDeleted : withRestored)(draft.arrangement, jobIds));
    if (isUnplanned) dispatch({ type: 'jobDeleted' });
  }
  return (
    <div className="row section" {...(isUnplanned && dropOn.unplanned)}>
      <button type="button" className="main" aria-expanded={isOpen} onClick={onToggle}>
        <Chevron aria-hidden size={16} style={{ margin: '0 4px' }} />
        <span className="name">{t(`bench.list.${section}`)}</span>{' '}
        <span className="quiet">{jobIds.length}</span>
      </button>
      <Button variant="text" disabled={!canEdit} onClick={actOnAll} sx={small}>
        {t(isUnplanned ? 'bench.list.removeAll' : 'bench.list.restoreAll')}
      </Button>
    </div>
  );
}
