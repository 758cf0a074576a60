import { isClosed } from '@kerbside/domain/jobs/job-status';
import type { TrackingSettings } from '@kerbside/domain/tracking/tracking-settings';
import type { Organisation } from '../../platform/actor';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import { ApiError } from '../../platform/errors';
import { countFailures, networkOf } from '../../platform/http/throttle';
import { message } from '../../platform/messages';
import { toInternational } from '../../platform/phone-numbers';
import type { Services } from '../../platform/services';
import { hashSecret } from '../../platform/signer';
import { makeKey } from '../credentials/signed-keys';
import type { JobRow } from '../jobs/tables';
import { endOfWindow, WINDOW_COLUMNS } from './open-link';

const MISSES_OF_ONE_ADDRESS = { limit: 30, windowSeconds: 15 * 60 };
/** Of one number, and of one e-mail or phone, from all addresses together. */
const MISSES_OF_ONE_VALUE = { limit: 10, windowSeconds: 60 * 60 };
/** A standing order uses its number again and again. */
const MAX_JOBS_OF_ONE_NUMBER = 400;
/** Fewer digits than this are too few to stand for a number that has a country code. */
const MIN_LOCAL_DIGITS = 8;
const MAX_COUNTRY_CODE_DIGITS = 3;

export interface WidgetOwner {
  organisation: Organisation;
  settings: TrackingSettings;
}

interface Question {
  number: string;
  contact: string;
}

const isEmail = (contact: string) => contact.includes('@');
const digitsOf = (phone: string) => phone.replace(/\D/g, '').replace(/^0+/, '');
const listed = (field: string | null) => field?.split(';').map((one) => one.trim()) ?? [];

function isSamePhone(stored: string, typed: string): boolean {
  const [known, given] = [digitsOf(stored), digitsOf(typed)];
  if (known === given) return given !== '';
  const isLocal = given.length >= MIN_LOCAL_DIGITS && known.length - given.length <= MAX_COUNTRY_CODE_DIGITS;
  return isLocal && known.endsWith(given);
}

function isRecipient(
  job: Pick<JobRow, 'notify_email' | 'phone_number'>,
  contact: string,
  country: string | null,
) {
  if (isEmail(contact))
    return listed(job.notify_email?.toLowerCase() ?? null).includes(contact.toLowerCase());
  // One guess is one number, though `toInternational` takes a list.
  const typed = contact.replaceAll(';', '');
  const spellings = [typed, toInternational(typed, country)];
  return listed(job.phone_number).some((stored) => spellings.some((one) => isSamePhone(stored, one)));
}

/** Of the recipient's jobs with that number: the next that is open, or else the last that closed. */
async function findJob(tx: TenantTransaction, owner: WidgetOwner, { number, contact }: Question) {
  const { organisation, settings } = owner;
  const spellings = [number, number.toUpperCase(), number.toLowerCase()];
  const jobs = await tx.db
    .selectFrom('jobs')
    .select([...WINDOW_COLUMNS, 'id', 'status', 'tracking_token', 'notify_email', 'phone_number'])
    .where('deleted_at', 'is', null)
    .where((job) => job('do_number', 'in', spellings).or('tracking_number', 'in', spellings))
    .orderBy('date', 'desc')
    .limit(MAX_JOBS_OF_ONE_NUMBER)
    .execute();
  const theirs = jobs.filter(
    (job) =>
      isRecipient(job, contact, organisation.country) && endOfWindow(job, settings, organisation) > tx.now,
  );
  return theirs.findLast(({ status }) => !isClosed(status)) ?? theirs[0];
}

/** Answers the `k` of a job's link. A wrong number, a wrong contact and a closed window get one answer. */
export function lookUp(services: Services, owner: WidgetOwner, question: Question, address: string) {
  const { id: organisationId } = owner.organisation;
  const { number, contact } = question;
  const keyOf = (kind: string, value: string) =>
    `look-up:${hashSecret(`${organisationId} ${kind} ${value}`)}`;
  const throttles = {
    [`look-up:${networkOf(address)}`]: MISSES_OF_ONE_ADDRESS,
    [keyOf('number', number.toLowerCase())]: MISSES_OF_ONE_VALUE,
    [keyOf('contact', isEmail(contact) ? contact.toLowerCase() : digitsOf(contact).slice(-MIN_LOCAL_DIGITS))]:
      MISSES_OF_ONE_VALUE,
  };
  return countFailures(services, throttles, async () => {
    const job = await services.inTenant(organisationId, (tx) => findJob(tx, owner, question));
    if (!job) throw new ApiError('not_found', message('tracking.noSuchJob'));
    // The number and the phone are both on the driver's screen.
    return isEmail(contact)
      ? job.tracking_token
      : makeKey(services.signer, 'limited-tracking', organisationId, job.id);
  });
}
