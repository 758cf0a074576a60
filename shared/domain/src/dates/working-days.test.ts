import { addWorkingDays, isWorkingDay } from './working-days';

const easter = { weekdays: [6, 7], dates: ['2027-03-26', '2027-03-29'] };

it('closes on the listed weekdays and dates, and on no other day', () => {
  const days = ['25', '26', '27', '28', '29', '30'].map((day) => isWorkingDay(`2027-03-${day}`, easter));
  expect(days).toEqual([true, false, false, false, false, true]);
});

it('steps over closed days in both directions', () => {
  expect(addWorkingDays('2027-03-26', 1, easter)).toBe('2027-03-30');
  expect(addWorkingDays('2027-03-26', -1, easter)).toBe('2027-03-25');
  expect(addWorkingDays('2027-03-24', 3, easter)).toBe('2027-03-31');
});

it('refuses a week with no working day, which has no answer', () => {
  expect(() => addWorkingDays('2027-03-24', 1, { weekdays: [1, 2, 3, 4, 5, 6, 7], dates: [] })).toThrow(
    'at least one working day',
  );
});
