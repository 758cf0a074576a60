import type { DriverStop, StopDetails } from '@kerbside/domain/driver/driver-day';
import { checkValue } from '@kerbside/domain/driver/short-code';
import {
  type FieldPath,
  type FieldSetup,
  fieldAbilities,
  fieldSettings,
  SETTABLE_JOB_FIELDS,
} from '@kerbside/domain/job-settings/field-settings';
import { ITEM_FIELD_NAMES } from '@kerbside/domain/jobs/item-fields';
import { isOutcome, type JobType } from '@kerbside/domain/jobs/job-status';
import { unpaidAmount } from '@kerbside/domain/jobs/unpaid-amount';
import { parcelCount } from '@kerbside/domain/labels/parcel-code';
import type { ItemRow, JobRow } from '../jobs/tables';
import { jobPlace } from '../jobs/views/job-place';

/** The app gives these a place of their own. Every other field that drivers see is listed under details. */
const ON_THE_CARD = [
  'deliver_to_collect_from',
  'last_name',
  'company_name',
  'phone_number',
  'time_window',
  'eta_time',
  'instructions',
  'pick_up_address',
  'pick_up_from',
  'pick_up_time',
  'payment_amount',
] as const;
const ON_THE_LINE = ['sku', 'description', 'quantity', 'unit_of_measure'] as const;
const ADDRESS_PARTS = ['address_1', 'address_2', 'address_3', 'postal_code', 'city', 'state', 'country'];

type Stored = Partial<Record<string, unknown>>;

/** What is known of a stop beyond its job's row. */
interface StopParts {
  items: ItemRow[];
  receivedBy: string | null;
  loadedParcels: number[];
  pin: string | null;
  pickUpFailure: string | null;
  pickUpSequence: number | null;
  live: { eta: Date; is_late: boolean } | undefined;
}

function viewPickUp(job: JobRow, parts: StopParts): DriverStop['pick_up'] {
  if (!job.pick_up_stage) return null;
  const location = jobPlace({
    address_lat: job.pick_up_lat,
    address_lng: job.pick_up_lng,
    geocoded_lat: job.pick_up_geocoded_lat,
    geocoded_lng: job.pick_up_geocoded_lng,
  });
  return { stage: job.pick_up_stage, location, sequence: parts.pickUpSequence, failure: parts.pickUpFailure };
}

function viewRejection({ status }: JobRow, { reject_quantity: quantity, reject_reason: reason }: ItemRow) {
  return isOutcome(status) && quantity && Number(quantity) > 0 ? { quantity, reason } : null;
}

/** Makes the function that turns a job of this type into what its driver may see. */
export function stopViewer(setup: FieldSetup, type: JobType) {
  const isSeen = (path: FieldPath) => fieldSettings(setup, type, path).for_driver;

  function split<Name extends string>(names: readonly string[], placed: readonly Name[], prefix = '') {
    const seen = names.filter((name) => isSeen((prefix + name) as FieldPath));
    const listed = seen.filter(
      (name) =>
        !placed.includes(name as Name) && fieldAbilities((prefix + name) as FieldPath).chooseForDriver,
    );
    return (row: Stored) => ({
      ...(Object.fromEntries(placed.map((name) => [name, seen.includes(name) ? row[name] : null])) as Record<
        Name,
        string | null
      >),
      details: detailsOf(row, listed),
    });
  }
  const viewJob = split(SETTABLE_JOB_FIELDS, ON_THE_CARD);
  const viewItem = split(ITEM_FIELD_NAMES, ON_THE_LINE, 'items.');

  return (job: JobRow, parts: StopParts): DriverStop => ({
    // A job that was reopened must not be paid for twice.
    ...viewJob(isOutcome(job.status) ? job : { ...job, payment_amount: unpaidAmount(job) }),
    id: job.id,
    type,
    do_number: job.do_number,
    status: job.status,
    sequence: job.job_sequence,
    address: job.address,
    location: jobPlace(job),
    live_eta: (isSeen('eta_time') && parts.live?.eta.toISOString()) || null,
    is_expected_late: parts.live?.is_late ?? false,
    pick_up: isSeen('pick_up_address') ? viewPickUp(job, parts) : null,
    items: parts.items.map((item) => ({
      ...viewItem(item),
      id: item.id,
      rejected: viewRejection(job, item),
    })),
    parcels: { count: parcelCount(job), loaded: parts.loadedParcels },
    pin_check: parts.pin === null ? null : checkValue(parts.pin),
    arrived_at: job.arrived_at?.toISOString() ?? null,
    received_by_sent_by: parts.receivedBy,
    pod_at: job.pod_at?.toISOString() ?? null,
    reason: job.reason,
  });
}

function detailsOf(row: Stored, names: string[]): StopDetails {
  const isInAddress = (name: string) =>
    ADDRESS_PARTS.includes(name) && String(row.address).includes(String(row[name]));
  return Object.fromEntries(
    names
      .filter((name) => (row[name] ?? false) !== false && !isInAddress(name))
      .map((name) => [name, [row[name]].flat().join(', ')]),
  );
}
