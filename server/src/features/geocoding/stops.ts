import { createHash } from 'node:crypto';
import {
  type GeocodedColumns,
  type GeocodingSource,
  PRECISIONS,
  type Precision,
  STOP_FIELDS,
  STOPS,
  type Stop,
} from '@kerbside/domain/addresses/placing';
import { OPEN_STATUSES } from '@kerbside/domain/jobs/job-status';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import type { JobRow } from '../jobs/tables';
import type { Match } from './match/match';
import { type AddressQuery, findNotes } from './match/read-query';
import { readCountry } from './text/countries';
import { splitJoinedType } from './text/street-name';
import { FLAT_WORDS, STREET_TYPES } from './text/vocabulary';
import { isNumber, toTexts, toWords } from './text/words';

export const STOP_COLUMNS = STOPS.flatMap((stop) => Object.values(STOP_FIELDS[stop]).flat());
export type StopRow = Pick<JobRow, 'id' | 'status' | (typeof STOP_COLUMNS)[number]>;

/** One of a job's two addresses, as it read when it was taken up. */
export interface JobStop {
  id: string;
  stop: Stop;
  key: string;
  query: AddressQuery;
}

export function selectOpenJobs({ db }: TenantTransaction) {
  return db.selectFrom('jobs').where('deleted_at', 'is', null).where('status', 'in', OPEN_STATUSES);
}

/** The stop's fields on one line, without those that the address already contains. A state is left out. */
export function addressOf(job: Partial<StopRow>, stop: Stop): AddressQuery {
  const [address, line1, line2, line3, postcode, city, , country] = STOP_FIELDS[stop].text.map(
    (name) => job[name],
  );
  const code = country ? readCountry(country) : null;
  const parts: string[] = [];
  for (const part of [address, line1, line2, line3, postcode, city, code ? null : country]) {
    const words = (text: string) => ` ${toTexts(text).join(' ')} `;
    // "Vaduz" in "Vaduz Street 5" is not the town, so a town counts as said only at the end of a part.
    const said = () => parts.flatMap((text) => text.split(',')).map(words);
    if (!part) continue;
    const isSaid =
      part === city
        ? said().some((text) => text.endsWith(words(part)))
        : words(parts.join(' ')).includes(words(part));
    if (!isSaid) parts.push(part);
  }
  return { text: parts.join(', '), country: code };
}

/** The same for two spellings of one address, and for two flats of one house. */
export function keyWords(text: string): string[] {
  const words = toWords(text);
  const flats = findNotes(words, FLAT_WORDS, new Set());
  const hasHouseNumber = words.some(
    ({ text: word }, position) =>
      !flats.has(position) && isNumber(word) && (word.length < 4 || position === 0),
  );
  // Without one, the "flat" may be all that tells two houses apart, as in "Am Stock 5".
  if (!hasHouseNumber) flats.clear();
  // A single letter is no abbreviation here: it may be a house number's.
  return words
    .filter((_, position) => !flats.has(position))
    .flatMap((word) => splitJoinedType(word.text))
    .map((word) => (word.length > 1 && STREET_TYPES.get(word)) || word);
}

export function addressKey({ text, country }: AddressQuery): string {
  const plain = keyWords(text).join(' ') || text;
  return createHash('sha256').update([plain, country].join('\n')).digest('base64url');
}

export function toJobStop(job: StopRow, stop: Stop): JobStop {
  const query = addressOf(job, stop);
  return { id: job.id, stop, query, key: addressKey(query) };
}

export function toColumns(stop: Stop, match: Match, source: GeocodingSource): Partial<GeocodedColumns> {
  const fields = STOP_FIELDS[stop];
  const place = match.status === 'placed' ? match : null;
  return {
    [fields.status]: match.status,
    [fields.lat]: place && String(place.lat),
    [fields.lng]: place && String(place.lng),
    [fields.precision]: place?.precision ?? null,
    [fields.source]: place && source,
  };
}

/** Whether a stop relies on geocoding and has no house yet. */
export function couldImprove(job: StopRow, stop: Stop): boolean {
  const { status, precision } = STOP_FIELDS[stop];
  return job[status] !== null && job[precision] !== 'house';
}

const rank = (precision: Precision | null) => (precision ? PRECISIONS.indexOf(precision) : PRECISIONS.length);

/** A position gives way only to a more precise one. */
export function improves(job: StopRow, stop: Stop, match: Match): boolean {
  const { status, precision } = STOP_FIELDS[stop];
  if (job[status] !== 'placed') return job[status] !== null;
  return match.status === 'placed' && rank(match.precision) < rank(job[precision]);
}
