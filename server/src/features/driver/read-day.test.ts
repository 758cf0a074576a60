import { ALL_JOB_FIELDS } from '@kerbside/domain/jobs/job-fields';
import { expect, test } from 'vitest';
import { addJob, addVehicle, TEST_DATE } from '../../testing/job-factory';
import { useTestServer } from '../../testing/test-server';
import { pairedPhone } from './testing/test-phone';

const server = useTestServer();

async function start(timeZone = 'UTC') {
  server.setTime(`${TEST_DATE}T08:00:00Z`);
  const organisation = await server.newOrganisation({ timeZone });
  const phone = await pairedPhone(server, organisation);
  const day = async () => (await phone.api.get('/driver/day')).body.data;
  return {
    organisation,
    phone,
    day,
    add: (do_number: string, fields = {}) =>
      addJob(organisation.api, { do_number, assign_to: 'Van 1', ...fields }),
    numbers: async () => (await day()).stops.map((stop: { do_number: string }) => stop.do_number),
  };
}

test("holds this vehicle's released jobs of today, by sequence and then by deadline", async () => {
  const { organisation, add, numbers } = await start();
  await addVehicle(organisation.api, 'Van 2');
  await add('any time');
  await add('by noon', { time_window: '09:00-12:00' });
  await add('second', { job_sequence: 2 });
  await add('first', { job_sequence: 1 });
  await add('other van', { assign_to: 'Van 2' });
  await add('tomorrow', { date: '2027-03-05' });
  await add('not released', { status: 'info_recv' });
  await organisation.api.delete(`/jobs/${(await add('deleted')).id}`);

  expect(await numbers()).toEqual(['first', 'second', 'by noon', 'any time']);
});

test('shows a driver only the fields that are for drivers', async () => {
  const { add, day } = await start();
  const items = [{ sku: 'TEA-1', quantity: 2, unit_price: '4.20' }];
  await add('DO-1', {
    address_lat: 47.14,
    address_lng: 9.52,
    payment_amount: '84.5',
    job_price: '9.99',
    items,
  });

  const [stop] = (await day()).stops;
  expect(stop).toMatchObject({ location: { lat: 47.14, lng: 9.52 }, payment_amount: '84.5' });
  expect(stop.items).toEqual([
    {
      id: expect.any(String),
      sku: 'TEA-1',
      description: null,
      quantity: '2',
      unit_of_measure: null,
      rejected: null,
      details: {},
    },
  ]);
  const forOthers = Object.entries(ALL_JOB_FIELDS).filter(
    ([name, field]) => name in stop && field.audience !== 'driver',
  );
  expect(forOthers).toEqual([]);
});

test("turns at the organisation's midnight, keeping the stop that the van is heading to", async () => {
  const { phone, add, day, numbers } = await start('Asia/Singapore');
  await add('left over');
  await phone.send([phone.action('head_to', (await add('under way')).id)]);
  await add('new day', { date: '2027-03-05' });

  server.setTime(`${TEST_DATE}T16:01:00Z`);
  expect((await day()).date).toBe('2027-03-05');
  expect(await numbers()).toEqual(['under way', 'new day']);
});

test('the phone hears when a job is taken from it', async () => {
  const { organisation, phone, add } = await start();
  const job = await add('DO-1');
  const live = await phone.listen();
  await organisation.api.post('/jobs/assign', { data: { ids: [job.id], vehicle_id: null } });
  await live.heard({ type: 'changed', tag: 'DriverDay' });
});
