import { addDays } from '@kerbside/domain/dates/calendar-date';
import type { Match } from '../../geocoding/match/match';
import { toColumns } from '../../geocoding/stops';
import { createJobs } from '../../jobs/create-jobs';
import { onlyResult } from '../../jobs/job-result';
import { placeJobs } from '../../jobs/place-jobs';
import { makeOrder } from '../made-up/orders';
import { houseAt } from '../made-up/streets';
import type { DemoStep } from './demo-step';

/** A slip of one digit in the latitude. */
const MISTYPED_DEGREES = 1;

/** Orders whose addresses need a look. No map has the demo's town, so what a geocoder would say is made up too. */
export const addDoubtfulAddresses: DemoStep = async ({ at, now, owner, random, city, today }) => {
  const house = houseAt(city.depot, { east: 900, north: -600 });
  const withoutPin = { address_lat: null, address_lng: null };
  const doubts: { fields: object; match?: Match }[] = [
    { fields: { ...withoutPin, address: 'The Old Mill, behind the church' }, match: { status: 'not_found' } },
    {
      fields: { ...withoutPin, address: house.address.replace(/^\d+/, 'Rose Cottage,') },
      match: { status: 'placed', precision: 'street', ...house.place },
    },
    { fields: { address_lat: (house.place.lat + MISTYPED_DEGREES).toFixed(6) } },
  ];
  await at(now, async (tx) => {
    for (const [index, { fields, match }] of doubts.entries()) {
      // A far-off job would shrink today's live map to a dot.
      const date = match ? today : addDays(today, 1);
      const do_number = `EX${date.slice(5).replace('-', '')}-${901 + index}`;
      const id = onlyResult(
        await createJobs(tx, owner, [{ ...makeOrder(random, city, house), ...fields, date, do_number }]),
      );
      if (match) await placeJobs(tx, [id], () => toColumns('address', match, 'region'));
    }
  });
};
