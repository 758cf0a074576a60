import type { CustomerStage } from '@kerbside/domain/tracking/customer-stage';
import { type StatusLook, statusGroupLooks } from '@kerbside/ui';
import { Ban, CalendarCheck, ClipboardCheck, PackageCheck, Truck, Undo2 } from 'lucide-react';
import type { Tracking } from '../generated/endpoints';

export const stageLooks: Record<CustomerStage, Omit<StatusLook, 'label'>> = {
  info_received: { ...statusGroupLooks.unassigned, icon: ClipboardCheck },
  scheduled: { ...statusGroupLooks.assigned, icon: CalendarCheck },
  pick_up_scheduled: { ...statusGroupLooks.assigned, icon: CalendarCheck },
  heading_to_pick_up: statusGroupLooks.under_way,
  pick_up_failed: statusGroupLooks.failed,
  picked_up: { ...statusGroupLooks.under_way, icon: PackageCheck },
  out_for_delivery: { ...statusGroupLooks.under_way, icon: Truck },
  heading_to: statusGroupLooks.under_way,
  completed: statusGroupLooks.completed,
  completed_partial: statusGroupLooks.completed_partial,
  failed: statusGroupLooks.failed,
  on_hold: statusGroupLooks.stopped,
  return: { ...statusGroupLooks.stopped, icon: Undo2 },
  cancelled: { ...statusGroupLooks.stopped, icon: Ban },
};

const STAGES_TO_COME: Partial<Record<CustomerStage, CustomerStage[]>> = {
  info_received: ['out_for_delivery', 'completed'],
  scheduled: ['out_for_delivery', 'completed'],
  pick_up_scheduled: ['picked_up', 'completed'],
  heading_to_pick_up: ['picked_up', 'completed'],
  picked_up: ['completed'],
  out_for_delivery: ['completed'],
  heading_to: ['completed'],
};

/** A stage is worded for the job's type, unless it reads the same for both. */
export const stageKeys = (type: Tracking['type'], stage: CustomerStage) => [
  `stages.${type}.${stage}`,
  `stages.${stage}`,
];

export interface ProgressStep {
  stage: CustomerStage;
  state: 'past' | 'current' | 'to_come';
  happenedAt?: string;
}

/** What has happened, then what is still expected. A stage that came with the date has no time of its own. */
export function progressSteps({ stage, timeline }: Tracking): ProgressStep[] {
  const steps = timeline.map(
    (step): ProgressStep => ({ stage: step.stage, state: 'past', happenedAt: step.happened_at }),
  );
  const current = steps.at(-1)?.stage === stage ? steps.pop() : undefined;
  const toCome = (STAGES_TO_COME[stage] ?? []).map(
    (next): ProgressStep => ({ stage: next, state: 'to_come' }),
  );
  return [...steps, { ...current, stage, state: 'current' }, ...toCome];
}

/** Once the van is heading there, that is better news than the lateness. */
export function isRunningLate({ stage, due }: Tracking): boolean {
  return due.is_late && stage in STAGES_TO_COME && stage !== 'heading_to';
}
