import { dateInZone } from '@kerbside/domain/dates/calendar-date';
import {
  type CustomerStage,
  customerStage,
  type PickUpProgress,
  pickUpAfter,
} from '@kerbside/domain/tracking/customer-stage';
import type { JobRow, MilestoneRow } from '../jobs/tables';
import type { TrackingStep } from './schemas';

const ON_THE_WAY: CustomerStage[] = [
  'info_received',
  'scheduled',
  'pick_up_scheduled',
  'heading_to_pick_up',
  'picked_up',
  'out_for_delivery',
  'heading_to',
];

/** A parcel once picked up stays so, whatever follows. */
function isStepBack(from: CustomerStage | undefined, to: CustomerStage): boolean {
  if (from === undefined || from === 'picked_up') return false;
  return ON_THE_WAY.includes(to) && ON_THE_WAY.indexOf(from) > ON_THE_WAY.indexOf(to);
}

/** A later attempt may begin with its parcel on board. */
function pickUpAtStart({ pick_up_stage }: JobRow, milestones: MilestoneRow[]): PickUpProgress | null {
  const isPickedUpInIt = milestones.some(({ status }) => status === 'picked_up');
  return pick_up_stage && (pick_up_stage === 'done' && !isPickedUpInIt ? 'done' : 'waiting');
}

/**
 * One attempt's stage today, and its history as a customer reads it: no edits, no change of van, and no step that
 * was taken back.
 */
export function toTimeline(job: JobRow, milestones: MilestoneRow[], today: string, timeZone: string) {
  const { date } = job;
  const steps: TrackingStep[] = [];
  let pickUp = pickUpAtStart(job, milestones);
  for (const { event, status, vehicle_id, happened_at } of milestones) {
    pickUp &&= pickUpAfter(pickUp, event, status);
    const then = { status, date, isAssigned: vehicle_id !== null };
    const stage = customerStage(then, pickUp, dateInZone(happened_at, timeZone));
    while (isStepBack(steps.at(-1)?.stage, stage)) steps.pop();
    // An edit on the day must not read as the moment that a scheduled parcel went out.
    const isNews = event !== 'updated' && stage !== steps.at(-1)?.stage;
    if (isNews) steps.push({ stage, happened_at: happened_at.toISOString() });
  }
  // The row keeps no mark of a failed pick-up.
  const pickUpNow = job.pick_up_stage === 'waiting' && pickUp === 'failed' ? pickUp : job.pick_up_stage;
  return { steps, stage: customerStage({ ...job, isAssigned: job.vehicle_id !== null }, pickUpNow, today) };
}
