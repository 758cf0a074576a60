import { resetGeocoding } from '@kerbside/domain/addresses/placing';
import type { ItemValues } from '@kerbside/domain/jobs/check-job';
import type { JobEvent } from '@kerbside/domain/jobs/job-history';
import {
  availableStatuses,
  isOutcome,
  type JobStatus,
  moveTo,
  statusLabelKey,
} from '@kerbside/domain/jobs/job-status';
import { awaitsPickUp, pickUpStageAfter } from '@kerbside/domain/jobs/pick-up';
import { readTimeWindow } from '@kerbside/domain/jobs/time-window';
import { domainText, message } from '../../../platform/messages';
import { refusal } from '../job-result';
import type { JobRow, MilestoneRow } from '../tables';

export type DraftItem = ItemValues & { id?: string };

type HistoryEntry = Pick<
  MilestoneRow,
  'number' | 'event' | 'status' | 'vehicle_id' | 'reason' | 'changed_fields' | 'earlier' | 'happened_at'
>;

export interface Circumstances {
  reason?: string | null;
  /** When it happened on a phone, if that was before now. */
  happenedAt?: Date;
}

/** A job being changed in memory. Every change writes its own history entry; `saveDrafts` stores both. */
export class JobDraft {
  readonly history: HistoryEntry[] = [];
  /** Set when the items are replaced. */
  items?: DraftItem[];
  readonly job: JobRow;
  /** What the columns written since the last entry held before. */
  private earlier: Record<string, unknown> = {};

  /** `stored` is the row as the database has it, or null for a new job. */
  constructor(
    readonly stored: JobRow | null,
    job: JobRow,
    private readonly now: Date,
  ) {
    // V8 is many times slower to add a property to a spread copy, and a new job gets dozens.
    this.job = Object.assign({}, job);
  }

  /** A copy to try a change on, so that a refusal halfway leaves nothing behind. */
  fork(): JobDraft {
    const copy = new JobDraft(this.stored, this.job, this.now);
    copy.history.push(...this.history);
    copy.items = this.items;
    return copy;
  }

  /** Writes columns as they are, for the next entry to record. */
  write(values: Partial<JobRow>): void {
    const isBlank = this.job.version === 0;
    for (const name of isBlank ? [] : (Object.keys(values) as (keyof JobRow)[])) {
      if (this.job[name] !== values[name] && !(name in this.earlier)) this.earlier[name] = this.job[name];
    }
    Object.assign(this.job, values);
  }

  /** Sets plain fields, which the caller has checked, and with them the columns that follow from them. */
  set(values: Partial<JobRow>, items?: DraftItem[]): void {
    const geocoding = resetGeocoding(this.job, Object.assign({}, this.job, values));
    this.write(values);
    this.write(geocoding);
    const window = readTimeWindow(this.job.time_window ?? this.job.job_time ?? '');
    this.write({
      window_from: window?.from ?? null,
      window_to: window?.to ?? null,
      pick_up_stage: this.job.pick_up_address
        ? (this.job.pick_up_stage ?? pickUpStageAfter('waiting', this.job.resume_status ?? this.job.status))
        : null,
    });
    if (items) {
      this.items = items;
      this.write({ items_count: items.length });
    }
  }

  /** Puts the items that are being replaced into the next entry, for an undo to give back. */
  rememberItems(items: DraftItem[]): void {
    this.earlier.items = items;
  }

  /** A place in one van's round means nothing in another's, so it is cleared unless a new one is given. */
  assign(vehicleId: string | null, { job_sequence = null, eta_time = null }: Partial<JobRow> = {}): void {
    if (vehicleId === this.job.vehicle_id) return;
    this.turnBack();
    this.write({ vehicle_id: vehicleId, job_sequence, eta_time });
    this.record(vehicleId ? 'assigned' : 'unassigned', ['assign_to']);
  }

  changeStatus(status: JobStatus, circumstances: Circumstances = {}): void {
    const { job } = this;
    if (status === job.status) return;
    if (!availableStatuses(job).includes(status)) throw forbiddenStatus(job, status);
    if (status === 'failed' && !circumstances.reason) {
      throw refusal('validation_failed', 'reason', 'cannot be blank', message('jobs.failureNeedsReason'));
    }
    if (status === 'head_to_delivery') this.checkAssigned();

    this.write({
      ...moveTo(job, status),
      pick_up_stage: job.pick_up_stage && pickUpStageAfter(job.pick_up_stage, status),
    });
    if (isOutcome(status)) {
      this.write({ reason: circumstances.reason ?? null, pod_at: circumstances.happenedAt ?? this.now });
    }
    this.record('status_changed', ['status'], circumstances);
  }

  checkAssigned(): void {
    if (!this.job.vehicle_id) {
      throw refusal('validation_failed', 'assign_to', 'cannot be blank', message('jobs.headingNeedsVehicle'));
    }
  }

  /** Whoever takes the parcel to the door has picked it up, whether or not they said so. */
  implyPickUp({ happenedAt }: Circumstances): void {
    if (awaitsPickUp(this.job) && this.job.status === 'dispatched')
      this.changeStatus('picked_up', { happenedAt });
  }

  /** The van is no longer on its way to this job. */
  turnBack(circumstances?: Circumstances): void {
    if (this.job.status === 'head_to_delivery') {
      this.changeStatus(this.job.resume_status ?? 'dispatched', circumstances);
    } else if (this.job.pick_up_stage === 'heading') {
      this.write({ pick_up_stage: 'waiting' });
      this.record('pick_up_skipped', [], circumstances);
    }
  }

  setDeleted(isDeleted: boolean): void {
    this.turnBack();
    this.write({ deleted_at: isDeleted ? this.now : null });
    this.record(isDeleted ? 'deleted' : 'restored');
  }

  record(event: JobEvent, changedFields: string[] = [], { reason, happenedAt }: Circumstances = {}): void {
    this.job.version += 1;
    this.history.push({
      number: this.job.version,
      event,
      status: this.job.status,
      vehicle_id: this.job.vehicle_id,
      reason: reason ?? null,
      changed_fields: changedFields,
      earlier: event === 'created' ? {} : this.earlier,
      happened_at: happenedAt ?? this.now,
    });
    this.earlier = {};
  }
}

function forbiddenStatus(job: JobRow, status: JobStatus) {
  const [from = '', to = ''] = [job.status, status].map((name) => domainText(statusLabelKey(name, job.type)));
  const isOnlyEarly = availableStatuses({ ...job, pick_up_stage: null }).includes(status);
  const text = isOnlyEarly ? message('jobs.pickUpFirst') : message('jobs.forbiddenStatus', { from, to });
  return refusal('update_failed', 'status', 'invalid_transition', text);
}
