import { daysBetween } from '@kerbside/domain/dates/calendar-date';
import type { Field } from '@kerbside/domain/fields/field';
import { isStatusInUse, type JobSettings } from '@kerbside/domain/job-settings/job-settings';
import { ITEM_FIELD_NAMES, ITEM_FIELDS } from '@kerbside/domain/jobs/item-fields';
import { MAX_PHOTOS_PER_PROOF } from '@kerbside/domain/jobs/job-limits';
import { availableStatuses, type JobStatus } from '@kerbside/domain/jobs/job-status';
import { trackingLabelKey, trackingStage } from '@kerbside/domain/jobs/tracking-stage';
import { bookingStatusKey } from '@kerbside/domain/lockers/booking-status';
import type { Actor } from '../../../platform/actor';
import { toWire } from '../../../platform/http/field-schemas';
import { domainText } from '../../../platform/messages';
import type { Services } from '../../../platform/services';
import { fileUrl } from '../../files/signed-links';
import { canEdit, canSeeField } from '../job-access';
import type { ItemRow, JobRow, MilestoneRow } from '../tables';
import { awaitedPin } from './handover-pin';
import type { ProofWithFiles } from './job-parts';
import type { JobLocker } from './read-lockers';
import type { Rating } from './read-ratings';
import { trackingLink } from './tracking-link';

/** Columns that every view selects, because derived fields read them. */
export const BASE_COLUMNS = [
  'id',
  'type',
  'date',
  'start_date',
  'status',
  'resume_status',
  'pick_up_stage',
  'vehicle_id',
  'attempt',
  'previous_attempt_id',
  'tracking_token',
  'reason',
] as const;

export interface JobSource {
  job: Pick<JobRow, (typeof BASE_COLUMNS)[number]>;
  items: ItemRow[];
  milestones: MilestoneRow[];
  proof: ProofWithFiles | undefined;
  exceptions: string[];
  hasNextAttempt: boolean;
  /** Given on the tracking page. */
  rating: Rating | undefined;
  locker: JobLocker | undefined;
  signingUrl: string | null | undefined;
  settings: JobSettings | undefined;
  actor: Actor;
  services: Services;
  today: string;
}

export type JobPart =
  'items' | 'milestones' | 'proof' | 'exceptions' | 'next' | 'rating' | 'signing' | 'locker' | 'settings';

interface DerivedField {
  /** The extra query that it needs, which runs only if such a field is asked for. */
  part?: JobPart;
  read(source: JobSource): unknown;
}

const fromProof = (read: (proof: ProofWithFiles, source: JobSource) => unknown): DerivedField => ({
  part: 'proof',
  read: (source) => source.proof && read(source.proof, source),
});

/** The recipient's own word stands in place of what was noted at the door. */
const fromRating = (name: keyof Rating): DerivedField => ({
  part: 'rating',
  read: ({ rating, proof }) => rating?.[name] ?? proof?.[name],
});

const fromLocker = (name: keyof JobLocker): DerivedField => ({
  part: 'locker',
  read: ({ locker }) => locker?.[name],
});

function proofFile(kind: 'signature' | 'photo', index: number) {
  const find = (proof: ProofWithFiles) => proof.files.filter((file) => file.kind === kind)[index];
  return {
    at: fromProof((proof) => find(proof) && proof.happened_at),
    url: fromProof((proof, { services, actor }) => {
      const file = find(proof);
      return file?.has_arrived ? fileUrl(services, actor.organisation.id, file.file_id) : null;
    }),
  };
}

const lastMilestone = (test: (milestone: MilestoneRow) => boolean): DerivedField => ({
  part: 'milestones',
  read: ({ milestones }) => milestones.findLast(test)?.happened_at,
});
const reached = (status: JobStatus) =>
  lastMilestone((entry) => entry.status === status && ['created', 'status_changed'].includes(entry.event));

function itemView(item: ItemRow, actor: Actor) {
  const view: Record<string, unknown> = { id: item.id };
  for (const name of ITEM_FIELD_NAMES) {
    const field: Field = ITEM_FIELDS[name];
    view[name] = toWire(field, canSeeField(actor, `items.${name}`, field) ? item[name] : null);
  }
  return view;
}

function milestoneView(entry: MilestoneRow, actor: Actor) {
  const seesVehicle = canSeeField(actor, 'assign_to');
  return {
    number: entry.number,
    event: entry.event,
    status: entry.status,
    assign_to: seesVehicle ? entry.vehicle_name : null,
    reason: canSeeField(actor, 'reason') ? entry.reason : null,
    changed_fields: entry.changed_fields,
    user_name: seesVehicle || entry.actor_kind !== 'driver' ? entry.actor_name : null,
    pod_at: entry.happened_at.toISOString(),
    created_at: entry.created_at.toISOString(),
  };
}

const photoFields = Array.from({ length: MAX_PHOTOS_PER_PROOF }, (_, index) => [
  [`photo_${index + 1}_at`, proofFile('photo', index).at],
  [`photo_${index + 1}_file_url`, proofFile('photo', index).url],
]).flat();

/** The fields of the API's job that are worked out, not stored. */
export const DERIVED_FIELDS: Partial<Record<string, DerivedField>> = {
  job_age: { read: ({ job, today }) => Math.max(0, daysBetween(job.start_date ?? job.date, today)) },
  reattempted: { part: 'next', read: ({ hasNextAttempt }) => hasNextAttempt },
  last_reason: { read: ({ job }) => job.reason },
  deliver_failed_count: { read: ({ job }) => job.attempt - (job.status === 'failed' ? 0 : 1) },
  status_editable: { read: ({ job, actor }) => canEdit(actor, job) },
  available_statuses: {
    part: 'settings',
    read: ({ job, settings }) =>
      availableStatuses(job).filter(
        (status) => status === job.resume_status || !settings || isStatusInUse(settings, status),
      ),
  },
  shipper_name: { read: ({ actor }) => actor.organisation.name },
  tracking_link: {
    // The tracking page would show them the fields that are hidden from them.
    read: ({ job, actor, services }) =>
      actor.hiddenFields.size > 0 ? null : trackingLink(services, actor.organisation.id, job.tracking_token),
  },
  tracking_status: {
    read: ({ job, today }) =>
      domainText(
        trackingLabelKey(trackingStage({ ...job, isAssigned: job.vehicle_id !== null }, today), job.type),
      ),
  },

  exceptions: { part: 'exceptions', read: ({ exceptions }) => exceptions },

  items: { part: 'items', read: ({ items, actor }) => items.map((item) => itemView(item, actor)) },

  milestones: {
    part: 'milestones',
    read: ({ milestones, actor }) => milestones.map((entry) => milestoneView(entry, actor)),
  },
  info_received_at: lastMilestone(({ event }) => event === 'created'),
  scheduled_at: lastMilestone(({ event }) => event === 'assigned'),
  at_warehouse_at: reached('at_warehouse'),
  out_for_delivery_at: lastMilestone(
    ({ event, status, vehicle_id }) =>
      status === 'dispatched' && vehicle_id !== null && ['assigned', 'status_changed'].includes(event),
  ),
  pick_up_at: reached('picked_up'),
  head_to_delivery_at: reached('head_to_delivery'),
  cancelled_at: reached('cancelled'),

  note: fromProof((proof) => proof.note),
  received_by_sent_by: fromProof((proof) => proof.received_by),
  pod_lat: fromProof((proof) => proof.lat),
  pod_lng: fromProof((proof) => proof.lng),
  pod_address: fromProof((proof) => proof.address),
  pod_distance: fromProof((proof) => proof.distance_meters),
  pod_flags: fromProof(({ warnings }) =>
    warnings.length > 0 ? warnings.map((warning) => domainText(`domain:proofWarnings.${warning}`)) : null,
  ),
  serial_number: fromProof((proof) => proof.serial_number),
  temperature: fromProof((proof) => proof.temperature),
  hold_time: fromProof((proof) => proof.hold_time),
  goods_service_rating: fromRating('goods_service_rating'),
  driver_rating: fromRating('driver_rating'),
  customer_feedback: fromRating('customer_feedback'),
  contactless_signature_link: {
    part: 'signing',
    // Whoever holds it can sign.
    read: ({ signingUrl, actor }) => (actor.permissions.has('jobs.manual_pod') ? signingUrl : null),
  },
  handover_pin: {
    part: 'settings',
    read: ({ job, settings, services }) => settings && awaitedPin(services.signer, settings.pod, job),
  },
  locker_transaction_id: fromLocker('transaction_id'),
  locker_station: fromLocker('name'),
  locker_compartment: fromLocker('compartment'),
  locker_status: {
    part: 'locker',
    read: ({ locker }) => locker && domainText(bookingStatusKey(locker.status)),
  },
  locker_deposited_at: fromLocker('deposited_at'),
  locker_expiry_date: fromLocker('expiry_date'),
  locker_removed_at: fromLocker('removed_at'),
  signed_at: proofFile('signature', 0).at,
  signature_file_url: proofFile('signature', 0).url,
  ...Object.fromEntries(photoFields),
};
