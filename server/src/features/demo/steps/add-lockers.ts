import { addDays } from '@kerbside/domain/dates/calendar-date';
import type { BookingStep } from '@kerbside/domain/lockers/booking-status';
import { addSeconds } from '../../../platform/clock';
import { createJobs } from '../../jobs/create-jobs';
import { onlyResult } from '../../jobs/job-result';
import { bookLockers } from '../../lockers/bookings/book-lockers';
import { reportStatus } from '../../lockers/bookings/report-status';
import { cancelBooking, flagBooking } from '../../lockers/bookings/step-booking';
import { createLspUser } from '../../lockers/lsp-users/save-lsp-user';
import { insertStation } from '../../lockers/stations/save-station';
import { instantAt } from '../made-up/cities';
import { makeOrder, makePhoneNumber } from '../made-up/orders';
import { houseAt } from '../made-up/streets';
import type { DemoContext, DemoStep } from './demo-step';

const STATIONS = [
  { name: 'Market Hall', east: -600, north: 400, locker_count: 40, opening_hours: '06:00 to 23:00' },
  { name: 'Riverside Library', east: 1200, north: -800, locker_count: 24, opening_hours: 'All day' },
  { name: 'Corner Kiosk', east: -1400, north: -1200, locker_count: 1, opening_hours: '07:00 to 19:00' },
];
const MINUTES = { booking: 6 * 60, steps: 7 * 60 };

interface Story {
  station: number;
  daysAgo: number;
  /** Each step, and on which day after the booking it was taken. */
  steps: [step: Exclude<BookingStep, 'extend'>, day: number][];
}

const STORIES: Story[] = [
  {
    station: 0,
    daysAgo: 8,
    steps: [
      ['deposited', 0],
      ['expired', 4],
      ['retrieved', 5],
    ],
  },
  {
    station: 0,
    daysAgo: 5,
    steps: [
      ['deposited', 0],
      ['expired', 4],
      ['flag', 5],
    ],
  },
  {
    station: 1,
    daysAgo: 4,
    steps: [
      ['deposited', 0],
      ['expired', 4],
    ],
  },
  {
    station: 1,
    daysAgo: 3,
    steps: [
      ['deposited', 0],
      ['delivered', 1],
    ],
  },
  { station: 2, daysAgo: 2, steps: [['deposited', 0]] },
  { station: 0, daysAgo: 1, steps: [['deposited', 0]] },
  { station: 2, daysAgo: 0, steps: [] },
  { station: 1, daysAgo: 0, steps: [['cancel', 0]] },
  { station: 0, daysAgo: 0, steps: [] },
];

async function play(
  context: DemoContext,
  stationIds: string[],
  { station, daysAgo, steps }: Story,
  index: number,
) {
  const { at, owner, city, random, services } = context;
  const date = addDays(context.today, -daysAgo);
  const order = makeOrder(random, city, houseAt(city.depot, { east: 200 * index - 800, north: 600 }));
  const job = { ...order, type: 'Delivery', do_number: `LKR-${101 + index}`, date, payment_amount: null };
  const id = await at(instantAt(city, date, MINUTES.booking + index), async (tx) => {
    const jobId = onlyResult(await createJobs(tx, owner, [job]));
    return onlyResult(await bookLockers(tx, owner, [jobId], { station_id: stationIds[station] }));
  });
  for (const [step, day] of steps) {
    await at(instantAt(city, addDays(date, day), MINUTES.steps + index), (tx) => {
      if (step === 'cancel') return cancelBooking(tx, owner, id);
      if (step === 'flag') return flagBooking(tx, owner, id);
      return reportStatus(tx, owner, services.signer, id, { status: step, compartment: `A${index + 1}` });
    });
  }
}

/** Three stations, one of them full, and bookings at each stage. Today's are left for the visitor to assign. */
export const addLockers: DemoStep = async (context) => {
  const { at, now, owner, city, random, today } = context;
  const stationIds = await at(addSeconds(now, -30 * 24 * 3600), async (tx) => {
    const couriers = [
      { full_name: 'Noor Example', reference_number: 'C-001', allow_retrieval: true },
      { full_name: 'Jonas Sample', reference_number: 'C-002', pin_expiry: addDays(today, -2) },
    ];
    for (const courier of couriers)
      await createLspUser(tx, owner, { ...courier, mobile_number: makePhoneNumber(random, city) });
    const ids: string[] = [];
    for (const { east, north, ...station } of STATIONS) {
      const { address, place } = houseAt(city.depot, { east, north });
      const where = { address, address_lat: place.lat, address_lng: place.lng };
      ids.push((await insertStation(tx, { ...station, ...where, is_closed: false })).id);
    }
    return ids;
  });
  for (const [index, story] of STORIES.entries()) await play(context, stationIds, story, index);
};
