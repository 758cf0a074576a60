import { isEmail } from '@kerbside/domain/fields/check-field';
import { readTimeWindow } from '@kerbside/domain/jobs/time-window';
import { readDateText } from '../cells/date-text';
import type { ColumnOutline } from '../columns/outline-columns';
import { type FindTarget, type HeaderSettings, headerKey, type Target, withoutWeightUnit } from '../headers';
import { HEADER_WORDS } from './header-words';
import { JOB_TARGETS } from './job-targets';

export interface ColumnReport extends ColumnOutline {
  /** What it may be meant as, for someone to confirm. */
  suggested: string | null;
}

/** Words that only say whose address or phone it is, in a file that has no other. */
const WHOSE =
  /^(shipping|shipto|ship|delivery|deliverto|dropoff|destination|dest|recipient|receiver|consignee|customer|contact|liefer|empfanger)|(shipping|delivery)$/;
const MIN_MISSPELT_LENGTH = 6;
/** Any of these can stand in for a D.O. number that the file lacks. */
const STAND_INS = ['order_number', 'tracking_number', 'invoice_number', 'items.purchase_order_number'];
const HOUSE_NUMBERS = /^(house|street|haus|huis)(no|nummer)$|^civico$/;

const WORDS = new Map(
  JOB_TARGETS.flatMap((target) => {
    const words = HEADER_WORDS[target.name as keyof typeof HEADER_WORDS]?.split(',') ?? [];
    return words.map((word) => [headerKey(word), target] as const);
  }),
);

/** The field that a header may mean, though it is not one of its names. */
export function headerGuesser(findTarget: FindTarget, { weightUnit }: HeaderSettings) {
  return (header: string): Target | undefined => {
    const key = headerKey(withoutWeightUnit(header, weightUnit));
    const bare = key.replace(WHOSE, '');
    return WORDS.get(key) ?? (bare === key ? undefined : (findTarget(bare)?.target ?? WORDS.get(bare)));
  };
}

/** Whether one letter more, fewer, other or swapped makes the two the same. */
function isMisspelling(a: string, b: string): boolean {
  let at = 0;
  while (at < a.length && a[at] === b[at]) at += 1;
  const [x, y] = [a.slice(at), b.slice(at)];
  const isSwap = x[0] === y[1] && x[1] === y[0] && x.slice(2) === y.slice(2);
  return !/^\d/.test(x) && (x.slice(1) === y || x === y.slice(1) || x.slice(1) === y.slice(1) || isSwap);
}

function guessMisspelt(header: string): string | undefined {
  const key = headerKey(header);
  if (key.length < MIN_MISSPELT_LENGTH) return undefined;
  const spellings = ({ name, field }: Target) => [name.replace('items.', ''), ...(field.aliases ?? [])];
  return JOB_TARGETS.find((target) => spellings(target).some((name) => isMisspelling(key, headerKey(name))))
    ?.name;
}

function guessByValues({ header, samples }: ColumnReport): string | undefined {
  const all = (test: (sample: string) => unknown) => samples.every(test);
  if (/bill|sender|from|pick|creat|order|invoice|pay/i.test(header)) return undefined;
  if (all(isEmail)) return 'notify_email';
  if (all((sample) => /^(\+|0)[\d ()-]{9,16}$/.test(sample))) return 'phone_number';
  if (all((sample) => Object.values(readDateText(sample, false)).some(Boolean))) {
    // Under any header at all, it could be the day of the order.
    return header.startsWith('#') ? 'date' : undefined;
  }
  if (all((sample) => /[:m]/i.test(sample) && readTimeWindow(sample))) return 'time_window';
  const isAddress = (sample: string) => /^\d+\w?,? \p{L}.+ \p{L}|\p{L}{4}\.? \d+\w?(,|$)/u.test(sample);
  if (all(isAddress)) return 'address';
  return all((sample) => /^[\w#/-]{2,30}$/.test(sample) && /\d/.test(sample)) ? 'do_number' : undefined;
}

/** Suggests a free field for each of the `open` columns, by header first and then by what it holds. */
export function suggestFields(
  columns: ColumnReport[],
  open: ColumnReport[],
  { guess, needsNumber }: { guess: (header: string) => Target | undefined; needsNumber: boolean },
): void {
  const taken = new Set(columns.map(({ field }) => field));
  if (taken.has('address_1')) taken.add('address');
  function suggest(column: ColumnReport | undefined, field: string | undefined): void {
    if (!column || column.suggested || !field || taken.has(field)) return;
    column.suggested = field;
    taken.add(field);
  }

  const isHouseNumber = ({ header }: ColumnReport) => HOUSE_NUMBERS.test(headerKey(header));
  const others = open.filter((column) => !isHouseNumber(column));
  for (const column of others) suggest(column, guess(column.header)?.name);
  for (const column of others) suggest(column, guessMisspelt(column.header));
  for (const name of needsNumber ? STAND_INS : []) {
    suggest(
      columns.find(({ field, samples }) => field === name && samples.length > 0),
      'do_number',
    );
  }
  for (const column of others) {
    const field = guessByValues(column);
    if (field !== 'do_number' || needsNumber) suggest(column, field);
  }
  // It joins its street.
  for (const column of open.filter(isHouseNumber)) column.suggested = 'address';
}
