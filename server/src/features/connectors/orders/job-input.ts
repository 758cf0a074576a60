import type { ConnectionSettings } from '@kerbside/domain/connectors/connector';
import { readTypedDate } from '@kerbside/domain/dates/typed-date';
import { checkAgainstSettings } from '@kerbside/domain/job-settings/check-against-settings';
import type { JobSettings } from '@kerbside/domain/job-settings/job-settings';
import { checkJob } from '@kerbside/domain/jobs/check-job';
import { KG_PER_POUND } from '@kerbside/domain/jobs/job-load';
import Big from 'big.js';
import type { SourceOrder } from '../../../integrations/connectors/adapter';
import type { Organisation } from '../../../platform/actor';
import { ApiError, toFieldError } from '../../../platform/errors';
import { message } from '../../../platform/messages';
import type { JobInput } from '../../jobs/changes/read-job-input';
import { labelOf } from '../connections';
import type { Connection } from '../tables';

/** A parcel can be delivered without these, so one that is bad, or not on the organisation's list, is left out. */
const DISPENSABLE = ['phone_number', 'notify_email', 'time_window', 'service_type', 'source'];

const refuse = (text: string) => new ApiError('invalid_data', text);
const simplified = (name: string) => name.toLowerCase().replace(/[\s_-]+/g, '');
const joined = (parts: (string | null | undefined)[]) =>
  parts.flatMap((part) => part?.trim() || []).join(', ');

function attribute({ attributes }: SourceOrder, name: string): string | null {
  return (name && attributes.find(([key]) => simplified(key) === simplified(name))?.[1].trim()) || null;
}

function askedDate(order: SourceOrder, { date_field }: ConnectionSettings, { dateFormat }: Organisation) {
  const text = attribute(order, date_field) ?? order.date;
  if (!text) return null;
  const date = readTypedDate(text, dateFormat) ?? readTypedDate(text, 'YYYY-MM-DD');
  if (!date) throw refuse(message('connectors.reasons.badDate', { text, format: dateFormat }));
  return date;
}

export function isWantedMethod(
  { shippingMethod }: SourceOrder,
  { shipping_methods }: ConnectionSettings,
): boolean {
  const words = shipping_methods.split(',').flatMap((word) => word.trim().toLowerCase() || []);
  return words.length === 0 || words.some((word) => shippingMethod?.toLowerCase().includes(word));
}

/** The fields of a job that follow its order, with a null date unless it asks for one. Throws why there can be none. */
export function toJobInput(
  order: SourceOrder,
  { settings, service }: Connection,
  organisation: Organisation,
  jobSettings: JobSettings,
) {
  const { recipient, address, cashOnDelivery: cash, grams } = order;
  if (!address || !joined(address.lines)) throw refuse(message('connectors.reasons.no_address'));
  const { currency, weightUnit } = organisation;
  if (cash && cash.currency !== currency)
    throw refuse(message('connectors.reasons.otherCurrency', { theirs: cash.currency, ours: currency }));

  const input: JobInput = {
    date: askedDate(order, settings, organisation),
    time_window: attribute(order, settings.window_field),
    deliver_to_collect_from: recipient.name,
    company_name: recipient.company,
    phone_number: recipient.phone,
    notify_email: recipient.email,
    address: joined([...address.lines, address.city, address.postalCode]),
    city: address.city,
    state: address.state,
    postal_code: address.postalCode,
    country: address.country,
    address_lat: order.place?.lat,
    address_lng: order.place?.lng,
    instructions: order.note,
    source: labelOf(service),
    service_type: order.shippingMethod,
    weight: grams
      ? new Big(grams)
          .div(1000)
          .div(weightUnit === 'lb' ? KG_PER_POUND : 1)
          .toFixed(3)
      : null,
    payment_amount: cash?.amount,
    items: order.items,
  };
  for (const name of Object.keys(input)) input[name] ??= null;

  const omitted = checkAgainstSettings(jobSettings, 'Delivery', checkJob(input)).filter(
    ({ field }) => DISPENSABLE.includes(field) && input[field] !== null,
  );
  for (const { field } of omitted) input[field] = null;
  const detail = omitted.map((problem) => toFieldError(problem).message).join(' ');
  return { input, note: detail ? message('connectors.reasons.leftOut', { detail }) : null };
}
