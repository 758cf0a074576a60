import { correctPhoneTime } from './phone-clock';

const at = (time: string) => new Date(`2027-03-01T${time}Z`);
const receivedAt = at('12:00:00');

test.each([
  ['trusts a clock that is nearly right', '09:00:00', '11:59:40', '09:00:00'],
  ['moves the time forward for a slow clock', '07:00:00', '10:00:00', '09:00:00'],
  ['moves the time back for a fast clock', '14:30:00', '15:00:00', '11:30:00'],
  ['never answers with the future', '18:00:00', '12:00:00', '12:00:00'],
])('%s', (_name, happened, sent, expected) => {
  expect(correctPhoneTime(at(happened), { sentAt: at(sent), receivedAt })).toEqual(at(expected));
});

test('takes the time of arrival for an action stamped before the clock was set', () => {
  expect(correctPhoneTime(new Date(0), { sentAt: receivedAt, receivedAt })).toEqual(receivedAt);
});
