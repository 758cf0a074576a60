import { dateInZone } from '@kerbside/domain/dates/calendar-date';
import { type TrackingStage, trackingStage } from '@kerbside/domain/jobs/tracking-stage';
import type { MilestoneRow } from '../jobs/tables';
import type { TrackingStep } from './schemas';

const ON_THE_WAY: TrackingStage[] = ['info_received', 'scheduled', 'out_for_delivery', 'heading_to'];

function isStepBack(from: TrackingStage | undefined, to: TrackingStage): boolean {
  return from !== undefined && ON_THE_WAY.includes(to) && ON_THE_WAY.indexOf(from) > ON_THE_WAY.indexOf(to);
}

/** One attempt's history as a customer reads it: no edits, no change of van, and no step that was taken back. */
export function toTimeline(milestones: MilestoneRow[], date: string, timeZone: string): TrackingStep[] {
  const steps: TrackingStep[] = [];
  for (const { event, status, vehicle_id, happened_at } of milestones) {
    const stage = trackingStage(
      { status, date, isAssigned: vehicle_id !== null },
      dateInZone(happened_at, timeZone),
    );
    while (isStepBack(steps.at(-1)?.stage, stage)) steps.pop();
    // An edit on the day must not read as the moment that a scheduled parcel went out.
    const isNews = event !== 'updated' && stage !== steps.at(-1)?.stage;
    if (isNews) steps.push({ stage, happened_at: happened_at.toISOString() });
  }
  return steps;
}
