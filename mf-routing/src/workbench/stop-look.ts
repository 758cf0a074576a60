import type { PlanRoute } from '@kerbside/domain/routing/plan';
import type { StatusLook, Tone } from '@kerbside/ui';
import { AlarmClock, CircleCheck, PencilLine, Trash2, TriangleAlert } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { keyOf } from '../plan/stop-key';
import { useFigures } from '../plan/use-figures';
import { useBench } from './bench-context';
import type { Bench } from './use-bench-state';

const CHANGE_LOOKS = {
  changed: { tone: 'late', icon: PencilLine },
  finished: { tone: 'completed', icon: CircleCheck },
  deleted: { tone: 'failed', icon: Trash2 },
} as const;

type StopLooks = Pick<Bench, 'problems' | 'changes' | 'sorting'>;

/** The sign and the fill of a stop's marker, which are the same on the map and in the list. */
export function stopLook(
  { problems, changes, sorting }: StopLooks,
  route: PlanRoute,
  index: number,
): { sign: string; tone: Tone | null } {
  const stop = route.stops[index];
  if (stop && sorting?.routeId === route.vehicle_id) {
    const place = sorting.sortedKeys.indexOf(keyOf(stop)) + 1;
    return place > 0 ? { sign: String(place), tone: 'assigned' } : { sign: '', tone: null };
  }
  const change = changes.all.get(stop?.job_id ?? '');
  const tone = change ? CHANGE_LOOKS[change].tone : problems.has(stop?.job_id ?? '') ? 'late' : null;
  return { sign: String(index + 1), tone };
}

/** Gives what is wrong with a job on a route, or what has become of it, in a word or two. */
export function useStopFlag(): (jobId: string) => StatusLook | undefined {
  const { t } = useTranslation('mf-routing');
  const { duration } = useFigures();
  const { problems, changes } = useBench();
  return (jobId) => {
    const [change, problem] = [changes.all.get(jobId), problems.get(jobId)];
    if (change) return { ...CHANGE_LOOKS[change], label: t(`bench.changes.${change}`) };
    if (!problem) return undefined;
    const label = t(`bench.problems.${problem.kind}`, { time: duration(Math.max(60, problem.amount)) });
    return { tone: 'late', icon: problem.kind === 'job_window' ? AlarmClock : TriangleAlert, label };
  };
}
