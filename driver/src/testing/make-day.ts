import { DEFAULT_PHOTO_SETTINGS, type DriverDay, type DriverStop } from '@kerbside/domain/driver/driver-day';
import { DEFAULT_FAILURE_REASONS } from '@kerbside/domain/driver/failure-reasons';

export function makeStop(number: number, fields: Partial<DriverStop> = {}): DriverStop {
  return {
    id: `job-${number}`,
    type: 'Delivery',
    do_number: `DO-${number}`,
    status: 'dispatched',
    address: `${number} Mill Lane`,
    location: null,
    deliver_to_collect_from: null,
    last_name: null,
    company_name: null,
    phone_number: null,
    time_window: null,
    instructions: null,
    pick_up_address: null,
    payment_amount: null,
    items: [],
    pod_at: null,
    received_by_sent_by: null,
    reason: null,
    ...fields,
  };
}

export function makeDay(stops: DriverStop[], organisationId = 'organisation-1'): DriverDay {
  return {
    date: '2027-03-01',
    organisation: {
      id: organisationId,
      name: 'Sample Couriers',
      time_zone: 'Europe/Zurich',
      currency: 'CHF',
    },
    vehicle: { id: 'vehicle-1', name: 'Van 1' },
    stops,
    failure_reasons: DEFAULT_FAILURE_REASONS,
    photos: DEFAULT_PHOTO_SETTINGS,
  };
}
