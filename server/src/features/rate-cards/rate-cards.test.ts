import { priceWords } from '@kerbside/domain/pricing/describe-price';
import { describe, expect, it } from 'vitest';
import { domainText } from '../../platform/messages';
import type { ApiClient } from '../../testing/api-client';
import { addJob, addVehicle, jobFields, TEST_DATE } from '../../testing/job-factory';
import { useTestServer } from '../../testing/test-server';
import { createJobs } from '../jobs/create-jobs';
import { placeJobs } from '../jobs/place-jobs';

const server = useTestServer();

const MARCH = 'from=2027-03-01&to=2027-03-31';
const KILOGRAMS = { variable: 'weight', unit: 'kg' };
const BANDS = {
  ...KILOGRAMS,
  method: 'flat',
  ranges: [
    { min: 0, max: 5, price: 6 },
    { min: 5, max: 20, price: 9.5 },
  ],
};

async function add(api: ApiClient, path: string, data: object) {
  const { status, body } = await api.post(path, { data });
  expect(status, JSON.stringify(body)).toBeLessThan(300);
  return body.data;
}

async function openOffice(options = {}) {
  server.setTime(`${TEST_DATE}T15:00Z`);
  const organisation = await server.newOrganisation(options);
  const { api } = organisation;
  const group_id = await organisation.addGroup('Acme');
  const read = async ({ id }: { id: string }) => (await api.get(`/rate_card_v2/jobs/${id}`)).body.data;
  return {
    ...organisation,
    group_id,
    read,
    card: (fields: object) =>
      add(api, '/rate_card_v2/cards', { name: 'Standard', group_ids: [group_id], ...fields }),
    modifier: async (fields: object) => (await add(api, '/rate_card_v2/modifiers', fields)).id,
    table: async (fields: object) =>
      (await add(api, '/rate_card_v2/lookup_tables', { name: 'Table', ...fields })).id,
    job: (fields: object = {}) => addJob(api, { group_id, ...fields }),
    finish: ({ id }: { id: string }, outcome = 'completed') =>
      add(api, `/jobs/${id}/proofs`, { outcome, ...(outcome === 'failed' && { reason: 'Nobody there' }) }),
    attach: (rate_card_id: string | null, selection: object) =>
      add(api, '/rate_card_v2/attach', { rate_card_id, ...selection }),
    /** Waits for the job's amount, or else the code of its reason. */
    priceOf: (job: { id: string }) =>
      expect.poll(
        async () => {
          const { price } = await read(job);
          return price.amount ?? price.reason?.code;
        },
        { timeout: 15_000 },
      ),
    settled: () =>
      expect
        .poll(async () => (await api.get(`/rate_card_v2/summary?${MARCH}`)).body.data.is_repricing, {
          timeout: 15_000,
        })
        .toBe(false),
  };
}

describe('a price', () => {
  it('follows flat bands, says why it is missing, and is mended by editing the job or the card', async () => {
    const { api, card, job, priceOf } = await openOffice();
    const { id } = await card({ scale: BANDS });
    const [five, over, heavy, blank] = await Promise.all(
      ['5', '5.001', '21', null].map((weight) => job({ weight })),
    );
    await priceOf(five).toBe(6);
    await priceOf(over).toBe(9.5);
    await priceOf(heavy).toBe('out_of_range');
    await priceOf(blank).toBe('missing_quantity');

    await api.put(`/jobs/${blank.id}`, { data: { weight: 1 } });
    await priceOf(blank).toBe(6);
    const ranges = [...BANDS.ranges, { min: 20, price: 15 }];
    await api.put(`/rate_card_v2/cards/${id}`, { data: { scale: { ...BANDS, ranges } } });
    await priceOf(heavy).toBe(15);
    await api.delete(`/rate_card_v2/cards/${id}`);
    await priceOf(heavy).toBe('no_card');
  });

  it('is 10.20 graduated and 7.20 by volume for 23.2 kg', async () => {
    const { card, job, attach, read } = await openOffice();
    const parcel = await job({ weight: '23.2' });
    const ranges = [
      { min: 0, max: 10, price: 0.5 },
      { min: 10, max: 20, price: 0.4 },
      { min: 20, price: 0.3 },
    ];
    for (const [method, amount] of Object.entries({ graduated: 10.2, volume: 7.2 })) {
      const { id } = await card({
        name: method,
        group_ids: [],
        scale: { ...KILOGRAMS, step: 1, method, ranges },
      });
      await attach(id, { ids: [parcel.id] });
      expect(await read(parcel)).toMatchObject({
        rate_card_name: method,
        is_attached: true,
        price: { amount },
      });
    }
  });

  it('opens into lines that each name their rule', async () => {
    const { card, modifier, table, job, read, priceOf } = await openOffice();
    const lookup_table_id = await table({ values: [{ key: 'B', value: 1.25 }] });
    const modifier_ids = [
      await modifier({ name: 'Fuel', calculation: 'percentage', value: 7.5 }),
      await modifier({ name: 'Care', value: 2, tags: ['fragile', 'express'] }),
      await modifier({ name: 'Zone', calculation: 'multiplier', lookup_table_id }),
    ];
    await card({ base_price: 6.5, modifier_ids });
    const parcel = await job({ zone: 'B', tags: ['fragile', 'express'] });

    await priceOf(parcel).toBe(10.89);
    expect(await read(parcel)).toMatchObject({ status: 'dispatched', status_editable: true });
    expect((await read(parcel)).price.lines).toMatchObject([
      { kind: 'base', rule_name: 'Standard', amount: 6.5 },
      { kind: 'multiplier', rule_name: 'Zone', amount: 1.63, key: { name: 'B' } },
      { kind: 'addition', rule_name: 'Care', amount: 2 },
      { kind: 'percentage', rule_name: 'Fuel', amount: 0.76, applied_to: 10.13 },
    ]);
  });

  it('is pending once its job is finished: 20.29 for three with COD and one that failed', async () => {
    const { api, card, job, finish, priceOf } = await openOffice();
    const { id } = await card({ base_price: 4.35, failed_percent: 50, cod: { percent: 1.5, minimum: 1 } });
    for (const [payment_amount, amount] of [
      [40, 5.35],
      [67, 5.36],
      [203, 7.4],
    ]) {
      const parcel = await job({ payment_amount });
      await finish(parcel);
      await priceOf(parcel).toBe(amount);
    }
    const [failed, open, cancelled] = [await job(), await job(), await job()];
    await api.put(`/jobs/${cancelled.id}`, { data: { status: 'cancelled' } });
    await finish(failed, 'failed');
    await priceOf(failed).toBe(2.18);
    await priceOf(open).toBe(4.35);

    expect((await api.get(`/rate_card_v2/summary?${MARCH}`)).body.data).toMatchObject({
      total_count: 6,
      statuses: { to_be_priced: { count: 1, amount: 4.35 }, pending_invoice: { count: 4, amount: 20.29 } },
    });
    const waiting = await api.get(
      `/rate_card_v2/jobs?${MARCH}&invoice_status=to_be_priced&rate_card_id=${id}`,
    );
    expect(waiting.body).toMatchObject({ total_count: 1, data: [{ id: open.id }] });
    expect((await api.get(`/jobs/${failed.id}`)).body.data).toMatchObject({
      rate_card_id: id,
      rate_card_name: 'Standard',
      calculation_status: 'priced',
      invoice_status: 'pending_invoice',
    });
    expect((await api.get(`/jobs/${cancelled.id}`)).body.data.invoice_status).toBeNull();
  });

  it('is summed over a month: 620 jobs are 1948.00 graduated and 1798.00 by volume', async () => {
    const { api, card, group_id, inTenant, ownerActor, settled } = await openOffice();
    const owner = await ownerActor();
    for (const length of [500, 120])
      await inTenant((tx) =>
        createJobs(
          tx,
          owner,
          Array.from({ length }, () => jobFields({ group_id })),
        ),
      );
    await inTenant((tx) => tx.db.updateTable('jobs').set({ status: 'completed', pod_at: tx.now }).execute());
    const ranges = [
      { min: 0, max: 500, price: 3.2 },
      { min: 500, price: 2.9 },
    ];
    const scale = { variable: 'job_count', unit: 'jobs', method: 'graduated', ranges };
    const { id } = await card({ calculation: 'per_period', scale });
    await settled();

    expect((await api.get(`/rate_card_v2/periods?${MARCH}`)).body.data).toMatchObject([
      { group_name: 'Acme', job_count: 620, price: { amount: 1948 } },
    ]);
    server.setTime('2027-04-10T12:00Z');
    expect(
      await add(api, '/rate_card_v2/cards/trial', { id, scale: { ...scale, method: 'volume' } }),
    ).toMatchObject({
      after: { amount: 1798, period_amount: 1798 },
      difference: -150,
    });
  });

  it('takes the smallest geofence, and follows a geocoded position and a redrawn area', async () => {
    const { api, card, modifier, table, job, inTenant, priceOf } = await openOffice();
    const circle = (radius_meters: number) => ({
      kind: 'circle',
      center: { lat: 51.5, lng: 0 },
      radius_meters,
    });
    const city = await add(api, '/geofences', { name: 'City', area: circle(9000) });
    const centre = await add(api, '/geofences', { name: 'Centre', area: circle(2000) });
    const values = [
      { key: city.id, value: 1 },
      { key: centre.id, value: 3 },
    ];
    const lookup_table_id = await table({ based_on: 'geofences', values, other_value: 9 });
    await card({ base_price: 5, modifier_ids: [await modifier({ name: 'Area', lookup_table_id })] });
    const [parcel, faraway] = [await job(), await job({ address_lat: 53, address_lng: 0 })];
    await priceOf(faraway).toBe(14);
    await priceOf(parcel).toBe('missing_key');

    await inTenant((tx) => placeJobs(tx, [parcel.id], () => ({ geocoded_lat: '51.51', geocoded_lng: '0' })));
    await priceOf(parcel).toBe(8);
    await api.put(`/geofences/${centre.id}`, { data: { area: circle(500) } });
    await priceOf(parcel).toBe(6);
  });

  it("follows the vehicle's mode, the items, and the distance from a depot or a pick-up", async () => {
    const { api, card, modifier, table, job, read, priceOf } = await openOffice();
    const values = [
      { key: 'car', value: 100 },
      { key: 'truck', value: 200 },
    ];
    const modifier_ids = [
      await modifier({ name: 'Mode', lookup_table_id: await table({ based_on: 'vehicle_modes', values }) }),
      await modifier({
        name: 'Items',
        granularity: 'per_unit',
        value: 0.1,
        measure: { variable: 'quantity', unit: 'items' },
      }),
    ];
    const scale = {
      variable: 'distance',
      unit: 'km',
      step: 1,
      method: 'volume',
      ranges: [{ min: 0, price: 1 }],
    };
    await card({ scale, modifier_ids });
    const van = await addVehicle(api);
    const items = [2, 3].map((quantity) => ({ sku: 'A', quantity }));
    const parcel = await job({ address_lat: 50.1, address_lng: 10, assign_to: van.name, items });
    await priceOf(parcel).toBe('missing_quantity');

    await add(api, '/depots', { name: 'Yard', address: 'Yard', address_lat: 50, address_lng: 10 });
    await priceOf(parcel).toBe(112.5);
    await api.put(`/vehicles/${van.id}`, { data: { mode: 'truck' } });
    await priceOf(parcel).toBe(212.5);
    await api.put(`/jobs/${parcel.id}`, {
      data: { pick_up_address: 'Shop', pick_up_lat: 50.08, pick_up_lng: 10 },
    });
    await priceOf(parcel).toBe(203.5);
    const [line] = (await read(parcel)).price.lines;
    expect(priceWords(domainText, 'en', 'GBP').line(line)).toBe('3 km × £1.00 (in a straight line)');
  });

  it("counts on the date of proof in the organisation's zone", async () => {
    const { api, job, finish } = await openOffice({ timeZone: 'Europe/London' });
    const parcel = await job({ date: '2027-06-30' });
    server.setTime('2027-06-30T23:30Z');
    await finish(parcel);
    const count = async (range: string) => (await api.get(`/rate_card_v2/jobs?${range}`)).body.total_count;
    expect([
      await count('from=2027-06-01&to=2027-06-30'),
      await count('from=2027-07-01&to=2027-07-31'),
    ]).toEqual([0, 1]);
  });
});

describe("a job's card", () => {
  it("is its own, else its group's for its item type, else its group's; and a reattempt keeps it", async () => {
    const { api, card, job, attach, finish, priceOf } = await openOffice();
    const first = await card({ base_price: 5 });
    await card({ name: 'Pallets', base_price: 30, item_type: 'Pallet' });
    const special = await card({ name: 'Special', base_price: 7, group_ids: [] });
    const [parcel, pallet] = [await job({ zone: 'North' }), await job({ item_type: 'pallet' })];
    await priceOf(parcel).toBe(5);
    await priceOf(pallet).toBe(30);

    expect(await attach(special.id, { filter: { zone: 'North' } })).toMatchObject({ done_count: 1 });
    await priceOf(parcel).toBe(7);
    await finish(parcel, 'failed');
    await add(api, '/jobs/reattempt', { id: parcel.id });
    const again = (await api.get('/jobs?status=dispatched&query=North')).body.data[0];
    await priceOf(again).toBe(7);

    await card({ name: 'Newer', base_price: 6 });
    await attach(null, { ids: [again.id] });
    await priceOf(again).toBe(6);
    const cards = (await api.get('/rate_card_v2/cards')).body.data;
    expect(cards).toContainEqual(expect.objectContaining({ id: first.id, group_ids: [] }));
  });

  it('stays as it was invoiced, with its name and price, until the invoice lets the job go', async () => {
    const { api, card, job, attach, finish, read, priceOf, settled, group_id } = await openOffice();
    const standard = await card({ base_price: 5 });
    const special = await card({ name: 'Special', base_price: 7, group_ids: [] });
    const [billed, open] = [await job(), await job()];
    await finish(billed);
    const invoice = await add(api, '/invoices', {
      group_id,
      from: '2027-03-01',
      to: '2027-03-31',
      issue: true,
    });

    expect(await attach(special.id, { ids: [billed.id, open.id] })).toMatchObject({
      done_count: 1,
      refused: [{ id: billed.id, code: 'conflict' }],
    });
    await api.delete(`/rate_card_v2/cards/${standard.id}`);
    await api.put(`/rate_card_v2/cards/${special.id}`, { data: { group_ids: [group_id] } });
    await settled();
    const frozen = { rate_card_id: standard.id, rate_card_name: 'Standard', invoice_status: 'invoiced' };
    expect(await read(billed)).toMatchObject({ ...frozen, invoice_id: invoice.id, price: { amount: 5 } });
    expect((await api.get(`/jobs/${billed.id}`)).body.data).toMatchObject(frozen);

    await add(api, `/invoices/${invoice.id}/void`, { reason: 'Wrong card' });
    await priceOf(billed).toBe(7);
  });

  it('is named only to those who may manage rates', async () => {
    const { card, job, priceOf, group_id, addMember } = await openOffice();
    await card({ base_price: 5 });
    const parcel = await job();
    await priceOf(parcel).toBe(5);

    for (const [access, mayKnow] of [
      [{ role: 'manager', grants: { 'rate_cards.manage': true } }, true],
      [{ role: 'dispatcher' }, false],
      [{ role: 'customer' }, false],
    ] as const) {
      const { api } = await addMember({ ...access, group_ids: [group_id] });
      const { rate_card_id, rate_card_name, calculation_status, invoice_status } = (
        await api.get(`/jobs/${parcel.id}`)
      ).body.data;
      expect([rate_card_id, rate_card_name, calculation_status, invoice_status].filter(Boolean)).toHaveLength(
        mayKnow ? 4 : 0,
      );
      const { enabled_job_fields } = (await api.get('/profile')).body.data;
      expect(enabled_job_fields.rate_card_name ?? true).toBe(mayKnow);
    }
  });
});

describe('a rule', () => {
  it("is tried on last month's jobs without being saved", async () => {
    const { api, card, modifier, job, finish, priceOf } = await openOffice();
    const fuel = await modifier({ name: 'Fuel', calculation: 'percentage', value: 10 });
    const { id } = await card({ scale: BANDS, modifier_ids: [fuel] });
    const [light, middling, heavy] = await Promise.all([1, 8, 15].map((weight) => job({ weight })));
    for (const parcel of [light, middling, heavy, await job({ group_id: null })]) await finish(parcel);
    server.setTime('2027-04-10T12:00Z');
    await finish(await job({ weight: 8 }));

    const ranges = [BANDS.ranges[0], { min: 5, max: 10, price: 12 }];
    expect(await add(api, '/rate_card_v2/cards/trial', { id, scale: { ...BANDS, ranges } })).toMatchObject({
      from: '2027-03-01',
      to: '2027-03-31',
      job_count: 3,
      changed_count: 2,
      before: { amount: 27.5, unpriced_count: 0 },
      after: { amount: 19.8, unpriced_count: 1 },
      jobs: [
        { id: heavy.id, after: { reason: { code: 'out_of_range' } } },
        { id: middling.id, before: { amount: 10.45 }, after: { amount: 13.2 } },
      ],
    });
    expect((await add(api, '/rate_card_v2/modifiers/trial', { id: fuel, value: 20 })).difference).toBe(2.5);
    await priceOf(middling).toBe(10.45);
    expect((await api.get('/rate_card_v2/cards')).body.data).toMatchObject([{ version: 1, scale: BANDS }]);
  });

  it.each([
    [{ min: 6, price: 1 }, 'min', 'Leaves a gap from 5 to 6.'],
    [{ min: 4, price: 1 }, 'min', 'Overlaps the range before, which ends at 5.'],
    [{ min: 5, price: -1 }, 'price', 'Enter a number from 0 to 999,999,999.'],
    [{ min: 5, price: null }, 'price', expect.stringContaining('cannot be blank')],
  ])('with the second range %j is refused on its %s', async (range, field, message) => {
    const { api } = await server.newOrganisation();
    const data = { name: 'Bad', scale: { ...BANDS, ranges: [BANDS.ranges[0], range] } };
    expect(await api.post('/rate_card_v2/cards', { data })).toMatchObject({
      status: 422,
      body: { errors: [{ field: `scale.ranges.1.${field}`, message }] },
    });
  });

  it('is flagged as a duplicate, kept while in use, and not overwritten by an editor who has not seen a change', async () => {
    const { api, card, modifier } = await openOffice();
    const fee = await modifier({ name: 'Fee', value: 2 });
    expect((await add(api, '/rate_card_v2/modifiers', { name: 'Twin', value: 2 })).duplicate_of).toBe('Fee');
    expect((await api.post('/rate_card_v2/modifiers', { data: { name: 'FEE', value: 3 } })).status).toBe(422);
    const { id, version } = await card({ base_price: 1, modifier_ids: [fee] });
    expect((await api.delete(`/rate_card_v2/modifiers/${fee}`)).body.message).toContain('used by Standard');

    const change = (base_price: number) =>
      api.put(`/rate_card_v2/cards/${id}`, { data: { base_price, version } });
    expect((await change(2)).body.data).toMatchObject({
      base_price: 2,
      modifier_ids: [fee],
      updated_by: 'Test Owner',
    });
    expect((await change(3)).status).toBe(409);
    const [entry] = (await api.get('/audit_log')).body.data;
    expect(entry).toMatchObject({ action: 'rate_card.changed', subject: 'Standard' });
    expect(entry.changes).toEqual({ base_price: { from: 1, to: 2 } });
  });

  it('is kept from contractors, and from managers of other groups', async () => {
    const { card, modifier, job, attach, priceOf, group_id, addGroup, addMember } = await openOffice();
    const [other, carrier] = [await addGroup('Other'), await addGroup('Carrier', 'contractor_groups')];
    const fee = await modifier({ name: 'Fee', value: 2 });
    await card({ base_price: 5 });
    const theirs = await card({ name: 'Theirs', base_price: 9, group_ids: [other], modifier_ids: [fee] });
    const parcel = await job({ contractor_group_id: carrier });
    await priceOf(parcel).toBe(5);
    const manager = { role: 'manager', grants: { 'rate_cards.manage': true } } as const;

    const contractor = (await addMember({ ...manager, contractor_group_ids: [carrier] })).api;
    expect((await contractor.get(`/rate_card_v2/jobs/${parcel.id}`)).status).toBe(403);
    expect((await contractor.get(`/jobs/${parcel.id}`)).body.data).toMatchObject({
      rate_card_name: null,
      invoice_status: null,
    });
    expect((await contractor.get('/profile')).body.data.permissions).toMatchObject({
      rate_cards: { manage: false },
      jobs: { view: true },
    });

    const { api } = await addMember({ ...manager, group_ids: [group_id] });
    expect((await api.get('/rate_card_v2/cards')).body.data).toMatchObject([{ name: 'Standard' }]);
    const attached = await api.post('/rate_card_v2/attach', {
      data: { ids: [parcel.id], rate_card_id: theirs.id },
    });
    expect(attached.status).toBe(404);
    expect((await api.put(`/rate_card_v2/modifiers/${fee}`, { data: { value: 0 } })).status).toBe(403);

    const loose = await card({ name: 'Loose', base_price: 3, group_ids: [] });
    const cheapen = () => api.put(`/rate_card_v2/cards/${loose.id}`, { data: { base_price: 1 } });
    await attach(loose.id, { ids: [parcel.id] });
    expect((await cheapen()).status).toBe(200);
    await attach(loose.id, { ids: [(await job({ group_id: null })).id] });
    expect((await cheapen()).status).toBe(403);
    expect((await api.delete(`/rate_card_v2/cards/${loose.id}`)).status).toBe(403);
  });
});
