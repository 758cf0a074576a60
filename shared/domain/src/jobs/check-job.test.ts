import catalogue from '../../locales/en.json';
import { PROBLEM_CODES } from '../fields/field-problem';
import { checkJob } from './check-job';
import { ITEM_FIELD_NAMES } from './item-fields';
import { ALL_JOB_FIELDS } from './job-fields';

const job = { do_number: 'A1', date: '2027-03-04', address: '1 Test Street' };
const fieldsAtFault = (input, current?) => checkJob(input, current).problems.map(({ field }) => field);

describe('checking a job', () => {
  it('requires three fields of a new job, and of a change only that they are not blanked', () => {
    expect(fieldsAtFault({})).toEqual(['do_number', 'date', 'address']);
    expect(checkJob({ zone: 'North' }, job)).toEqual({ values: { zone: 'North' }, problems: [] });
    expect(fieldsAtFault({ address: '' }, job)).toEqual(['address']);
  });

  it('takes coordinates in pairs, and 0,0 as none', () => {
    expect(fieldsAtFault({ ...job, address_lat: 47 })).toEqual(['address_lng']);
    expect(fieldsAtFault({ address_lat: 48 }, { ...job, address_lat: '47', address_lng: '9' })).toEqual([]);
    expect(checkJob({ ...job, address_lat: 0, address_lng: '0.0' }).values).toMatchObject({
      address_lat: null,
      address_lng: null,
    });
  });

  it('names the item at fault, and refuses over 500', () => {
    expect(fieldsAtFault({ ...job, items: [{ sku: 'A' }, { sku: 'B', quantity: 'few' }, null] })).toEqual([
      'items.1.quantity',
      'items.2.sku',
    ]);
    expect(fieldsAtFault({ ...job, items: Array(501).fill({ sku: 'A' }) })).toEqual(['items']);
  });

  it('has words for every field and problem', () => {
    expect(Object.keys(catalogue.fields).sort()).toEqual([...Object.keys(ALL_JOB_FIELDS), 'items'].sort());
    expect(Object.keys(catalogue.itemFields)).toEqual(ITEM_FIELD_NAMES);
    expect(Object.keys(catalogue.problems).sort()).toEqual(Object.keys(PROBLEM_CODES).sort());
  });
});
