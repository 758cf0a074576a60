import fc from 'fast-check';
import { ALL_JOB_FIELDS } from '../jobs/job-fields';
import { checkField } from './check-field';

describe('a field', () => {
  it.each([
    ['identifier', ' 000731 ', '000731'],
    ['identifier', '1E5', '1E5'],
    ['text', '=1+1', '=1+1'],
    ['text', 'a\0b\ud800', 'ab\ufffd'],
    ['text', '  ', null],
    ['money', '0.10', '0.1'],
    ['money', 0.1 + 0.2, '0.3'],
    ['latitude', '-47.12345678', '-47.1234568'],
    ['integer', '4.0', 4],
    ['boolean', 'No', false],
    ['time', '2:05 PM', '14:05'],
    ['time_window', 'Morning', 'Morning'],
    ['emails', 'a@example.com, b@example.com;', 'a@example.com;b@example.com'],
    ['list', 'fragile; cold,fragile', ['fragile', 'cold']],
  ])('of type %s reads %j as %j', (type, input, value) => {
    expect(checkField({ type }, input)).toEqual({ value });
  });

  it.each([
    ['text', 'x'.repeat(256), 'too_long'],
    ['text', { a: 1 }, 'not_text'],
    ['identifier', JSON.parse('9400111899223197428490'), 'lost_digits'],
    ['decimal', '1,5', 'not_a_number'],
    ['decimal', '1e999', 'not_a_number'],
    ['decimal', -1, 'out_of_range'],
    ['integer', 1.5, 'not_an_integer'],
    ['latitude', 91, 'out_of_range'],
    ['date', '2027-02-29', 'not_a_date'],
    ['date', '04/03/2027', 'not_a_date'],
    ['time', '25:00', 'not_a_time'],
    ['time_window', '17:00-09:00', 'window_reversed'],
    ['emails', 'a@example.com;nobody', 'not_an_email'],
    ['phones', 'call me', 'not_a_phone'],
    ['url', 'javascript:alert(1)', 'not_a_url'],
  ])('of type %s refuses %j as %s', (type, input, kind) => {
    expect(checkField({ type }, input).problem?.kind).toBe(kind);
  });

  it('accepts its own checked value unchanged, and never throws', () => {
    const inputs = fc.oneof(fc.jsonValue(), fc.string({ unit: 'binary' }), fc.double());
    const property = fc.property(
      fc.constantFrom(...Object.values(ALL_JOB_FIELDS)),
      inputs,
      (field, input) => {
        const checked = checkField(field, input);
        if (!checked.problem) expect(checkField(field, checked.value)).toEqual(checked);
      },
    );
    fc.assert(property, { seed: 1, numRuns: 2000 });
  });
});
