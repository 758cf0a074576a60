import { isEmail } from '@kerbside/domain/fields/check-field';
import type { Channel } from '@kerbside/domain/notifications/message-states';
import { invalidField } from '../../platform/errors';
import { domainText, message } from '../../platform/messages';
import { toInternational } from '../../platform/phone-numbers';

/** The one spelling under which an address is sent to, told apart and opted out. Null when nothing can be sent to it. */
export function readAddress(channel: Channel, typed: string, country: string | null): string | null {
  const text = typed.trim();
  if (channel === 'email') return isEmail(text) ? text.toLowerCase() : null;
  const number = toInternational(text, country);
  return /^\+\d{7,15}$/.test(number) ? number : null;
}

export function checkAddress(channel: Channel, field: string, typed: string, country: string | null): string {
  const address = readAddress(channel, typed, country);
  if (address) return address;
  const problem = channel === 'email' ? 'not_an_email' : 'not_a_phone';
  const label = message(`notifications.channels.${channel}`);
  throw invalidField(
    field,
    'invalid',
    domainText(`domain:problems.${problem}`, { label, value: typed.slice(0, 60) }),
  );
}

export function checkAddresses(
  channel: Channel,
  field: string,
  list: string[],
  country: string | null,
): string[] {
  return [...new Set(list.filter(Boolean).map((typed) => checkAddress(channel, field, typed, country)))];
}
