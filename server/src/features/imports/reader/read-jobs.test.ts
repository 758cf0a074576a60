import { readdirSync } from 'node:fs';
import { ITEM_FIELD_NAMES } from '@kerbside/domain/jobs/item-fields';
import { JOB_FIELD_NAMES } from '@kerbside/domain/jobs/job-fields';
import catalogue from '@kerbside/domain/locales/en.json';
import { describe, expect, it, onTestFinished } from 'vitest';
import { csv } from '../testing/files';
import { read } from '../testing/read';
import { CATALOGUES } from './catalogues';
import { targetFinder } from './headers';
import { JOB_TARGETS } from './jobs/job-targets';

const ITEM_HEADER = 'D.O. No.,Date,Address,Weight,SKU,Quantity';

describe('headers', () => {
  it('knows every field by its label, and no two by the same one', () => {
    const findTarget = targetFinder(JOB_TARGETS);
    const found = (label: string) => findTarget(label)?.target.name;
    for (const name of JOB_FIELD_NAMES) expect(found(catalogue.fields[name])).toBe(name);
    for (const name of ITEM_FIELD_NAMES) expect(found(catalogue.itemFields[name])).toBe(`items.${name}`);
  });

  it('knows the catalogue of every language that the product has', () => {
    const files = readdirSync(new URL('../../../../../shared/domain/locales/', import.meta.url));
    expect(
      Object.keys(CATALOGUES)
        .map((language) => `${language}.json`)
        .sort(),
    ).toEqual(files.filter((name) => name.endsWith('.json')).sort());
  });

  it('reads headers, types and statuses in any language of the catalogues', async () => {
    CATALOGUES.cy = {
      fields: { do_number: 'Rhif', date: 'Dyddiad', address: 'Cyfeiriad', status: 'Statws' },
      fieldsByType: { Collection: { deliver_to_collect_from: 'Casglu o' } },
      statuses: { info_recv: 'Wedi derbyn' },
    };
    onTestFinished(() => void delete CATALOGUES.cy);
    const file = csv('RHIF;Dyddiad;Cyfeiriad;Casglu o;Statws', 'A1;2027-03-04;Stryd Fawr;Siop;wedi derbyn');
    expect((await read(file)).jobs).toMatchObject([
      { do_number: 'A1', address: 'Stryd Fawr', type: 'Collection', status: 'info_recv' },
    ]);
  });

  it('finds them below titles, in any case and order, and skips their repeats', async () => {
    const header = 'ADDRESS ,weight (kg),DO #,Delivery date*';
    const file = csv(
      'Orders,,',
      'Date,Depot,Driver,Zone,Carrier',
      '',
      header,
      'High St,2,A1,2027-03-04',
      header,
    );
    expect(await read(file)).toMatchObject({
      jobs: [{ do_number: 'A1', date: '2027-03-04', address: 'High St', weight: '2' }],
      refusals: [],
    });
  });

  it('leaves out a row of totals, but not a customer of that name', async () => {
    const lines = [
      'Customer,DO,Date,Address,Weight',
      'Shop,1,2027-03-04,High St,2',
      'Total,2,2027-03-04,Low St,3',
    ];
    for (const file of [csv(...lines), csv(...lines, 'Total,,,,5')]) {
      expect(await read(file)).toMatchObject({ jobs: [{}, { customer: 'Total' }], refusals: [] });
    }
  });

  it('names the columns that it does not import', async () => {
    const file = csv(
      'DO,Date,Address,Notes,Instructions,Weight (lb),Quantity,Empty',
      'A1,2027-03-04,High St,a,b,3,4,',
    );
    expect(await read(file)).toMatchObject({
      jobs: [{ instructions: 'b' }],
      warnings: [{ cause: 'ignoredColumns', headers: '"Notes", "Weight (lb)", "Quantity"' }],
    });
  });

  it('names the required ones that are missing', async () => {
    expect((await read(csv('DO,Colour', 'A1,red'))).missingHeaders).toEqual(['date', 'address']);
  });

  it('makes do with a chosen date and with address lines', async () => {
    const { jobs } = await read(csv('DO,Address 1,Address 2', 'A1,Unit 1,High St'), { date: '2027-03-04' });
    expect(jobs).toMatchObject([{ date: '2027-03-04', address: 'Unit 1, High St' }]);
  });

  it("takes a job's type from its row, then the headers, then the caller", async () => {
    const mixed = await read(csv('DO,Date,Address,Type', 'A1,2027-03-04,a,delivery', 'A2,2027-03-04,b,'), {
      type: 'Collection',
    });
    expect(mixed.jobs).toMatchObject([{ type: 'Delivery' }, { type: 'Collection' }]);
    expect(mixed.warnings).toEqual([{ cause: 'notCollection', count: 1 }]);
    const collections = await read(csv('DO,Date,Collect from,Address', 'A1,2027-03-04,Shop,a'));
    expect(collections.jobs).toMatchObject([{ type: 'Collection', deliver_to_collect_from: 'Shop' }]);
  });
});

describe('a repeated D.O. number', () => {
  it("adds items, whether the job's cells are repeated or left blank", async () => {
    const rows = [
      'A1,2027-03-04,High St,2.5,S1,2',
      'A2,2027-03-04,Low St,,,',
      'A1,4 Mar 2027,,2.50,S2,3',
      'A1,,,,S3,',
    ];
    expect((await read(csv(ITEM_HEADER, ...rows))).jobs).toMatchObject([
      { do_number: 'A1', weight: '2.5', items: [{ sku: 'S1', quantity: '2' }, { sku: 'S2' }, { sku: 'S3' }] },
      { do_number: 'A2', items: [] },
    ]);
  });

  it('is another job on another date', async () => {
    const { jobs } = await read(
      csv(ITEM_HEADER, 'A1,2027-03-04,High St,,S1,1', 'A1,2027-03-05,Low St,,S1,1'),
    );
    expect(jobs).toMatchObject([{ date: '2027-03-04' }, { date: '2027-03-05' }]);
  });

  it('is a conflict when its cells disagree', async () => {
    const rows = ['A1,2027-03-04,High St,,S1,1', 'A1,2027-03-04,Low St,,S2,1', 'A2,2027-03-04,High St,,S1,1'];
    expect(await read(csv(ITEM_HEADER, ...rows))).toMatchObject({
      jobs: [{ do_number: 'A2' }],
      refusals: [[3, 'address', 'disagrees']],
    });
  });

  it.each([
    ['A1,2027-03-04,High St,,S2,two', [3, 'items.quantity', 'not_a_number']],
    ['A1,2027-03-04,High St,,,2', [3, 'items.sku', 'item_unnamed']],
    ['A1,2027-03-04,High St,heavy,S2,2', [3, 'weight', 'not_a_number']],
    ['A1,someday,High St,,S2,2', [3, 'date', 'notADate']],
    ['A1,2027-03-04,High St, Rear,,S2,2', [3, null, 'tooManyCells']],
  ])('is refused whole for the row %s', async (row, refusal) => {
    expect(await read(csv(ITEM_HEADER, 'A1,2027-03-04,High St,,S1,1', row))).toMatchObject({
      jobs: [],
      refusals: [refusal],
      refusedJobs: [{ rows: [2, 3] }],
    });
  });

  it('has a fault that repeats with it listed once', async () => {
    const { refusals } = await read(csv(ITEM_HEADER, 'A1,someday,High St,,S1,1', 'A1,someday,High St,,S2,1'));
    expect(refusals).toEqual([[2, 'date', 'notADate']]);
  });
});

describe("a shop's export", () => {
  const date = '2027-03-04';

  it('gives the Shopify lines that are still to be delivered', async () => {
    const file = csv(
      'Name,Total,Payment Method,Cancelled at,Shipping Street,Shipping Zip,Lineitem name,Lineitem quantity,Lineitem requires shipping',
      "#1,40.00,Cash on Delivery (COD),,High St,'0123,Voucher,1,false",
      '#1,,,,,,Crate,2,true',
      '#2,15.00,Card,,Low St,,Keg,1,true',
      '#3,15.00,Card,2027-03-02,Low St,,Keg,1,true',
      '#3,,,,,,Crate,1,true',
    );
    const { jobs, leftOut } = await read(file, { date });
    const first = { do_number: '#1', address: 'High St', postal_code: '0123', payment_amount: '40' };
    expect(jobs).toEqual([
      { type: 'Delivery', date, ...first, items: [{ description: 'Crate', quantity: '2' }] },
      {
        type: 'Delivery',
        date,
        do_number: '#2',
        address: 'Low St',
        items: [{ description: 'Keg', quantity: '1' }],
      },
    ]);
    expect(leftOut).toBe(3);
  });

  it('sends a WooCommerce order to its billing address only when it has no other', async () => {
    const file = csv(
      'Order Number,Order Status,Address 1&2 (Billing),City (Billing),Address 1&2 (Shipping),Payment Method Title,Order Total Amount,SKU',
      '1,Processing,High St,Vaduz,,Cash on delivery,40,S1',
      '1,Processing,High St,Vaduz,,Cash on delivery,40,S2',
      '2,Processing,High St,Vaduz,Low St,Card,15,S1',
      '3,Completed,High St,Vaduz,,Card,15,S1',
    );
    const first = { do_number: '1', address: 'High St', city: 'Vaduz', payment_amount: '40' };
    expect((await read(file, { date })).jobs).toEqual([
      { type: 'Delivery', date, ...first, items: [{ sku: 'S1' }, { sku: 'S2' }] },
      { type: 'Delivery', date, do_number: '2', address: 'Low St', items: [{ sku: 'S1' }] },
    ]);
  });
});
