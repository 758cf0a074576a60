import { dateInZone } from '@kerbside/domain/dates/calendar-date';
import { type BookingStatus, holdsLocker } from '@kerbside/domain/lockers/booking-status';
import type { LockerSettings } from '@kerbside/domain/lockers/locker-settings';
import { type Actor, systemActor } from '../../../platform/actor';
import { anyOf } from '../../../platform/database/any-of';
import { insertRows } from '../../../platform/database/insert-rows';
import type { TenantTransaction } from '../../../platform/database/tenant-transaction';
import { notFound } from '../../../platform/errors';
import { newId } from '../../../platform/ids';
import { audiences } from '../../../platform/live/audiences';
import { readSettings } from '../../../platform/settings/settings';
import { announceJobs } from '../../jobs/changes/announce-jobs';
import { JobBatch } from '../../jobs/changes/job-batch';
import type { JobDraft } from '../../jobs/changes/job-draft';
import { lockIdentities } from '../../jobs/changes/job-identities';
import type { JobRow } from '../../jobs/tables';
import { lockerSettings } from '../locker-settings';
import { lockLockers, type Station, selectStations } from '../stations/find-stations';
import type { BookingRow, EventRow } from '../tables';

/** The circumstances of a change of status. By default it is the batch's actor's doing, now. */
export type Occasion = Partial<Pick<EventRow, 'reason' | 'happened_at' | 'actor_kind' | 'actor_name'>>;

/** The bookings that these jobs deliver or retrieve, oldest first. */
export function selectBookingsOf(tx: TenantTransaction, jobIds: string[]) {
  return tx.db
    .selectFrom('locker_bookings')
    .where((row) => row('job_id', '=', anyOf(jobIds)).or('retrieval_job_id', '=', anyOf(jobIds)))
    .orderBy('locker_bookings.id');
}

/** Some jobs and all their bookings, locked to be changed in memory and saved together. */
export class BookingBatch {
  readonly newJobs: JobDraft[] = [];
  private readonly stored: Map<string, string>;
  private readonly events: EventRow[] = [];

  private constructor(
    readonly tx: TenantTransaction,
    readonly actor: Actor,
    readonly settings: LockerSettings,
    readonly stations: Station[],
    readonly bookings: BookingRow[],
    private readonly jobs: JobBatch,
  ) {
    this.stored = new Map(bookings.map((booking) => [booking.id, JSON.stringify(booking)]));
  }

  /** The caller has checked that these jobs are in the actor's scope. The jobs joined to them need not be. */
  static async lock(tx: TenantTransaction, actor: Actor, jobIds: string[], { makesJobs = false } = {}) {
    await lockLockers(tx);
    if (makesJobs) await lockIdentities(tx);
    const joined = await selectBookingsOf(tx, jobIds).select(['job_id', 'retrieval_job_id']).execute();
    const ids = [
      ...new Set([...jobIds, ...joined.flatMap((row) => [row.job_id, row.retrieval_job_id ?? row.job_id])]),
    ];
    const { scope } = systemActor(actor.organisation);
    const jobs = await JobBatch.lock(tx, { ...actor, scope }, ids, { withDeleted: true });
    const bookings = await selectBookingsOf(tx, ids).selectAll().execute();
    const settings = await readSettings(tx, lockerSettings);
    return new BookingBatch(tx, actor, settings, await selectStations(tx).execute(), bookings, jobs);
  }

  get today(): string {
    return dateInZone(this.tx.now, this.actor.organisation.timeZone);
  }

  job(id: string): JobRow {
    const draft = this.jobs.get(id);
    if (!draft) throw notFound();
    return draft.job;
  }

  changeJob(id: string, apply: (draft: JobDraft) => void): void {
    const { error } = this.jobs.change(id, apply);
    if (error) throw error;
  }

  currentBooking(jobId: string): BookingRow | undefined {
    return this.bookings.find(({ job_id, is_current }) => job_id === jobId && is_current);
  }

  stationOf({ station_id }: Pick<BookingRow, 'station_id'>): Station | undefined {
    return this.stations.find(({ id }) => id === station_id);
  }

  /** Gives a booking a status, with the entry of its history, and takes or frees its locker. */
  move(booking: BookingRow, status: BookingStatus, occasion: Occasion = {}): void {
    const { reason = null, happened_at = this.tx.now } = occasion;
    const station = this.stationOf(booking);
    if (station) station.lockers_in_use += Number(holdsLocker(status)) - Number(holdsLocker(booking.status));
    const isByCourier = status === 'retrieved' || (status === 'deposited' && !booking.deposited_at);
    const isRemoved = status === 'delivered' || status === 'retrieved';
    Object.assign(booking, { status, reason, removed_at: isRemoved ? happened_at : null });
    this.events.push({
      ...{ id: newId(), booking_id: booking.id, status, reason, happened_at },
      actor_kind: occasion.actor_kind ?? this.actor.kind,
      actor_name: occasion.actor_name ?? this.actor.name,
      lsp_user_name: isByCourier ? booking.lsp_user_name : null,
    });
  }

  /** Puts a booking's new status in its job's history, through which webhooks hear of it. */
  noteOnJob({ job_id }: BookingRow): void {
    this.changeJob(job_id, (draft) => draft.record('updated', ['locker_status']));
  }

  async save(): Promise<void> {
    const { tx, stored } = this;
    await this.jobs.save(this.newJobs);
    const changed = this.bookings.filter((booking) => stored.get(booking.id) !== JSON.stringify(booking));
    if (changed.length === 0) return;
    for (const { id, home, ...values } of changed.filter((booking) => stored.has(booking.id)))
      await tx.db.updateTable('locker_bookings').set(values).where('id', '=', id).execute();
    await insertRows(
      tx,
      'locker_bookings',
      changed.filter(({ id }) => !stored.has(id)),
    );
    await insertRows(tx, 'locker_events', this.events);
    announceJobs(tx, this.jobs.jobs);
    tx.announce(audiences.members(), 'LockerStation');
  }
}
