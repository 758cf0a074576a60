import type { RunStatus, ScheduleState } from '@kerbside/domain/recurrence/schedule';
import { StatusChip, type StatusLook } from '@kerbside/ui';
import { CircleCheck, CircleDashed, CircleOff, Flag, Pause, Repeat, TriangleAlert } from 'lucide-react';
import { useTranslation } from 'react-i18next';

const LOOKS: Record<ScheduleState | RunStatus, Omit<StatusLook, 'label'>> = {
  active: { tone: 'completed', icon: Repeat },
  paused: { tone: 'unassigned', icon: Pause },
  finished: { tone: 'unassigned', icon: Flag },
  no_dates: { tone: 'late', icon: TriangleAlert },
  no_jobs: { tone: 'late', icon: TriangleAlert },
  success: { tone: 'completed', icon: CircleCheck },
  partially_scheduled: { tone: 'partial', icon: CircleDashed },
  not_scheduled: { tone: 'late', icon: CircleOff },
};

/** A schedule's state, or the result of one of its dates. */
export function ScheduleChip({ state }: { state: keyof typeof LOOKS }) {
  const { t } = useTranslation('mf-jobs');
  return <StatusChip {...LOOKS[state]} label={t(`schedules.states.${state}`)} />;
}
