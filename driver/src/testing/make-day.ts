import type { DriverDay, DriverHandOver, DriverStop, StopItem } from '@kerbside/domain/driver/driver-day';
import { DEFAULT_POD_SETTINGS, type PodSettings } from '@kerbside/domain/driver/pod-settings';
import { DEFAULT_JOB_SETTINGS } from '@kerbside/domain/job-settings/job-settings';
import { makeItem as makeCheckItem } from '@kerbside/domain/vehicle-checks/checklist';
import type { DriverChecklist } from '@kerbside/domain/vehicle-checks/driver-checklist';

export function makeItem(number: number, fields: Partial<StopItem> = {}): StopItem {
  const blank = { sku: null, quantity: '1', unit_of_measure: null, rejected: null };
  return { ...blank, id: `item-${number}`, description: `Item ${number}`, ...fields };
}

export function makeStop(number: number, fields: Partial<DriverStop> = {}): DriverStop {
  return {
    id: `job-${number}`,
    type: 'Delivery',
    do_number: `DO-${number}`,
    status: 'dispatched',
    sequence: number,
    address: `${number} Mill Lane`,
    location: null,
    deliver_to_collect_from: null,
    last_name: null,
    company_name: null,
    phone_number: null,
    time_window: null,
    eta_time: null,
    live_eta: null,
    is_expected_late: false,
    instructions: null,
    pick_up_address: null,
    pick_up_from: null,
    pick_up_time: null,
    pick_up: null,
    payment_amount: null,
    items: [],
    parcels: { count: 1, loaded: [] },
    pin_check: null,
    arrived_at: null,
    pod_at: null,
    received_by_sent_by: null,
    reason: null,
    ...fields,
  };
}

/** The fields of a stop that is yet to be picked up. */
export function pickUpAt(address: string, sequence: number | null = null): Partial<DriverStop> {
  return { pick_up_address: address, pick_up: { stage: 'waiting', location: null, sequence, failure: null } };
}

export function makeHandOver(stops: DriverStop[], fields: Partial<DriverHandOver> = {}): DriverHandOver {
  return {
    id: 'hand-over-1',
    side: 'take',
    other_vehicle: { name: 'Van 2', mobile_number: null },
    address: 'Station car park',
    location: null,
    eta_time: '10:30',
    sequence: null,
    consignments: stops.map(({ id, do_number, parcels }) => ({
      job_id: id,
      do_number,
      parcel_count: parcels.count,
    })),
    done_at: null,
    ...fields,
  };
}

export function makeChecklist(fields: Partial<DriverChecklist> = {}): DriverChecklist {
  return {
    ...{ id: 'checklist-1', version_id: 'version-1', name: 'Walk-round', done: [] },
    ...{ mandatory_start: true, mandatory_end: true },
    items: [
      makeCheckItem({ id: 'outside', type: 'section', label: 'Outside' }),
      makeCheckItem({ id: 'tyres', type: 'pass_fail', label: 'Tyres', note: 'on_fail' }),
      makeCheckItem({ id: 'tread', type: 'numeric', label: 'Tread', min: 1.6, unit: 'mm', mandatory: false }),
    ],
    ...fields,
  };
}

export function podOf(change: Partial<PodSettings>): DriverDay['pod'] {
  const settings = { ...DEFAULT_POD_SETTINGS, ...change };
  return { Delivery: settings, Collection: settings };
}

export function makeDay(stops: DriverStop[], organisationId = 'organisation-1'): DriverDay {
  const { pod, failure_reasons, reject_reasons } = DEFAULT_JOB_SETTINGS;
  const time_zone = 'Europe/Zurich';
  return {
    // A phone whose clock is past the day's date warns that its list is old.
    date: '2099-03-02',
    organisation: { id: organisationId, name: 'Sample Couriers', time_zone, currency: 'CHF' },
    vehicle: { id: 'vehicle-1', name: 'Van 1' },
    shift: { code_check: null, checked_in_at: null, ended_at: null },
    stops,
    hand_overs: [],
    strays: [],
    payments: [],
    cash_handed_in: '0',
    ...{ pod, failure_reasons, reject_reasons },
    tiles_url: null,
  };
}
