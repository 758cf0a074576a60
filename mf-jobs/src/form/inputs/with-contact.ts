import { STOP_FIELDS, type Stop } from '@kerbside/domain/addresses/placing';
import { jobFieldsOf } from '@kerbside/domain/contacts/contact-fields';
import { SETTABLE_JOB_FIELDS } from '@kerbside/domain/job-settings/field-settings';
import { JOB_SECTIONS, type JobFieldName } from '@kerbside/domain/jobs/job-fields';
import type { Contact } from '../../generated/endpoints';
import type { JobFormValues } from '../form-values';
import { pinTo } from '../stale-pins';

/** These say who and where, so what a contact leaves blank must not be left over from another. */
const WHO_AND_WHERE = JOB_SECTIONS.filter(({ name }) => name === 'recipient' || name === 'address').flatMap(
  ({ fields }) => fields,
);

type Given = Partial<Record<JobFieldName, unknown>>;

function asRecipient(given: Given, previous: Given, values: JobFormValues): [string, unknown][] {
  return SETTABLE_JOB_FIELDS.filter(
    (name) =>
      name in given &&
      (given[name] !== null || WHO_AND_WHERE.includes(name) || values[name] === String(previous[name] ?? '')),
  ).map((name) => [name, given[name]]);
}

function asPickUp(given: Given): [string, unknown][] {
  const { address, pick_up } = STOP_FIELDS;
  return [
    ['pick_up_from', given.deliver_to_collect_from],
    ['pick_up_zone', given.zone],
    [pick_up.ownLat, given[address.ownLat]],
    [pick_up.ownLng, given[address.ownLng]],
    ...address.text.map((name): [string, unknown] => [`pick_up_${name}`, given[name]]),
  ];
}

/** The form with a contact at one of its stops, in place of the `previous` one. */
export function withContact(
  values: JobFormValues,
  stop: Stop,
  contact: Contact,
  previous?: Contact,
): JobFormValues {
  const given = jobFieldsOf(contact);
  const entries =
    stop === 'pick_up' ? asPickUp(given) : asRecipient(given, previous ? jobFieldsOf(previous) : {}, values);
  const inputs = Object.fromEntries(entries.map(([name, value]) => [name, String(value ?? '')]));
  return pinTo({ ...values, ...inputs }, stop);
}
