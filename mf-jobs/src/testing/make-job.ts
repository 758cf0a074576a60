import { ITEM_FIELD_NAMES } from '@kerbside/domain/jobs/item-fields';
import { ALL_JOB_FIELDS } from '@kerbside/domain/jobs/job-fields';
import type { Job, JobItem, Milestone, Proof } from '../generated/endpoints';

export const DAY = '2027-03-04';
export const VEHICLES = [1, 2, 3].map((number) => ({ id: `van-${number}`, name: `Van ${number}` }));

const allNull = (names: string[]) => Object.fromEntries(names.map((name) => [name, null]));

export function makeItem(changes: Partial<JobItem> = {}): JobItem {
  return {
    ...allNull(ITEM_FIELD_NAMES),
    id: 'item-1',
    sku: 'BOX-S',
    description: 'Small parcel',
    quantity: 2,
    ...changes,
  } as JobItem;
}

function makeMilestone(changes: Partial<Milestone> = {}): Milestone {
  const at = `${DAY}T06:00:00.000Z`;
  return {
    number: 1,
    event: 'created',
    status: 'dispatched',
    assign_to: null,
    reason: null,
    changed_fields: [],
    user_name: 'Sam Sample',
    pod_at: at,
    created_at: at,
    ...changes,
  };
}

/** Job 7 has the id `job-7` and the number `DO-0007`. */
export function makeJob(number: number, changes: Partial<Job> = {}): Job {
  return {
    ...allNull(Object.keys(ALL_JOB_FIELDS)),
    id: `job-${number}`,
    version: 1,
    type: 'Delivery',
    do_number: `DO-${String(number).padStart(4, '0')}`,
    date: DAY,
    status: 'dispatched',
    status_editable: true,
    available_statuses: ['on_hold', 'cancelled', 'completed'],
    vehicle_id: null,
    deliver_to_collect_from: `Customer ${number}`,
    address: `${number} Example Street`,
    tracking_link: `https://kerbside.example/t/#/tracking/organisation-1/token-${number}`,
    items: [makeItem()],
    items_count: 1,
    milestones: [makeMilestone()],
    ...changes,
  } as Job;
}

export const makeJobs = (count: number) => Array.from({ length: count }, (_, index) => makeJob(index + 1));

export const onVan = (number: number) => ({ vehicle_id: `van-${number}`, assign_to: `Van ${number}` });

export function makeCompletedJob(number: number, changes: Partial<Job> = {}): Job {
  const milestones = [
    makeMilestone(),
    makeMilestone({ number: 2, event: 'assigned', assign_to: 'Van 1' }),
    makeMilestone({
      number: 3,
      event: 'status_changed',
      status: 'completed',
      user_name: 'Van 1',
      pod_at: `${DAY}T09:41:00.000Z`,
    }),
  ];
  return makeJob(number, {
    ...onVan(1),
    status: 'completed',
    status_editable: false,
    available_statuses: [],
    milestones,
    ...changes,
  });
}

const SIGNATURE = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 200 80"><path d="M20 60c20-70 30-30 20 0s40-50 45-20 20-10 30 5 30-20 65-10" fill="none" stroke="black" stroke-width="2"/></svg>`;

export function makeProof(changes: Partial<Proof> = {}): Proof {
  return {
    id: 'proof-1',
    outcome: 'completed',
    flag: null,
    reason: null,
    note: null,
    received_by: 'Front desk',
    recorded_by: 'Van 1',
    lat: 51.5,
    lng: -0.1,
    happened_at: `${DAY}T09:41:00.000Z`,
    signature: { id: 'file-1', url: `data:image/svg+xml,${encodeURIComponent(SIGNATURE)}` },
    photos: [{ id: 'file-2', url: null }],
    warnings: [],
    accuracy_meters: null,
    is_last_known_place: false,
    distance_meters: null,
    items: [],
    payment: null,
    is_pin_confirmed: false,
    serial_number: null,
    temperature: null,
    hold_time: null,
    goods_service_rating: null,
    driver_rating: null,
    customer_feedback: null,
    ...changes,
  };
}
