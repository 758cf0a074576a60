import { checkJob, type ItemValues, type JobValues } from '@kerbside/domain/jobs/check-job';
import type { JobType } from '@kerbside/domain/jobs/job-status';
import { excerpt } from '../message';
import { type JobSource, type Refusal, refusalOf } from '../refusal';
import type { Draft } from './gather-jobs';

export interface FileJob extends JobSource {
  values: JobValues;
  /** Absent when the file has no item columns, and so says nothing about items. */
  items?: ItemValues[];
}

export interface JobDefaults {
  type: JobType;
  date?: string;
  hasItems: boolean;
  /** The jobs get their numbers when they are written. */
  isUnnumbered: boolean;
  /** A null for each field whose blank cell means that it is unset. */
  blanks: JobValues;
}

/** One bad row refuses its whole job: a delivery that goes out an item short is worse than one held back. */
export function checkDraft(draft: Draft, defaults: JobDefaults): FileJob | Refusal[] {
  const { type, date, hasItems, isUnnumbered, blanks } = defaults;
  const { values: given, items: givenItems, faults, rows, itemRows, fieldRows } = draft;
  const source = { rows, itemRows, fieldRows };
  const address = [given.address_1, given.address_2, given.address_3].filter(Boolean).join(', ');
  // Not spreads, which make objects that V8 is several times slower to read.
  const input = Object.assign(
    {},
    blanks,
    { type, date, address, items: hasItems ? givenItems : undefined },
    given,
  );
  const { values, items, problems: all } = checkJob(input);
  const problems = all.filter(({ field }) => !isUnnumbered || field !== 'do_number');
  if (faults.length + problems.length === 0) return { rows, itemRows, fieldRows, values, items };

  const doNumber = given.do_number ? excerpt(given.do_number) : null;
  // A cell that could not be read looks blank to the rules, which would only repeat the news.
  const isExplained = ({ field }: Refusal) => faults.some((fault) => !fault.field || fault.field === field);
  const found = problems.map((problem) => ({ problem, refusal: refusalOf(problem, source, doNumber) }));
  const news = found.filter(({ problem, refusal }) => problem.params || !isExplained(refusal));
  const refusals = [
    ...faults.map((fault) => ({ ...fault, doNumber })),
    ...news.map(({ refusal }) => refusal),
  ];
  return withoutRepeats(refusals);
}

/** A job's own cells repeat on each of its item rows, and so would their faults. */
function withoutRepeats(refusals: Refusal[]): Refusal[] {
  const seen = new Set<string>();
  return refusals.filter(({ row, field, key, params }) => {
    const isOfJob = field && !field.startsWith('items.');
    const identity = JSON.stringify([isOfJob || row, field, key, params]);
    return !seen.has(identity) && seen.add(identity);
  });
}
