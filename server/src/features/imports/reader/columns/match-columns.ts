import { isJoinable } from '@kerbside/domain/imports/import-mapping';
import { type FindTarget, headerKey, type Match, RANKS, type Target } from '../headers';
import { excerpt, type Message, message } from '../message';
import { type Cell, cellText, type Row } from '../sheet';
import type { Table } from '../table/find-table';
import { joinCells } from './join-cells';

/** The column or columns of a file that fill one field. */
export interface Column extends Target {
  indexes: number[];
  header: string;
  cellOf(row: Row): Cell;
}

/** What each of a file's columns is read as, by the names that `columnNames` gives. Null leaves one out. */
export type Mapping = { header: string; field: string | null }[];

type Candidate = Match & { index: number; header: string };

const MAX_NAME_LENGTH = 200;

/** Each column's header. One that is blank or repeated is told apart by its place, as in "Address #5". */
export function columnNames(headers: string[]): string[] {
  const seen = new Set<string>();
  return headers.map((header, at) => {
    const name = header
      .replace(/\s+/g, ' ')
      .slice(0, MAX_NAME_LENGTH)
      .replace(/\p{Surrogate}/gu, '');
    const isTaken = !name || seen.has(name.toLowerCase());
    seen.add(name.toLowerCase());
    return isTaken ? `${name} #${at + 1}`.trim() : name;
  });
}

export const isSameHeader = (a: string, b: string): boolean =>
  a.trim().toLowerCase() === b.trim().toLowerCase();

/** The headers that a mapping reads, which help to find the header's row. */
export function mappedHeaders(mapping: Mapping): { header: string; field: string }[] {
  return mapping.flatMap(({ header, field }) => (field && !/^#\d+$/.test(header) ? { header, field } : []));
}

export function isUsed({ rows }: Table, index: number): boolean {
  return rows.some(({ cells, fault }) => !fault && cellText(cells[index]) !== '');
}

/** Gives each field its column: the one that the mapping chooses, or else the one that its header names. */
export function matchColumns(
  table: Table,
  targets: Target[],
  findTarget: FindTarget,
  mapping: Mapping = [],
): { columns: Column[]; error?: Message } {
  const chosen = new Map(mapping.map(({ header, field }) => [header.trim().toLowerCase(), field]));
  const names = columnNames(table.headers);
  const candidates = names.flatMap((name, index): Candidate[] => {
    const header = table.headers[index] ?? '';
    const field = chosen.get(name.toLowerCase());
    const target = targets.find((candidate) => candidate.name === field);
    const match = field === undefined ? findTarget(header) : target && { target, rank: RANKS.chosen };
    return match ? [{ ...match, index, header }] : [];
  });

  const absent = mapping.find(
    ({ header, field }) => field && !names.some((name) => isSameHeader(name, header)),
  );
  let error = absent && message('file.noSuchColumn', { header: excerpt(absent.header) });
  const columns = [...new Set(candidates.map(({ target }) => target))].map((target): Column => {
    const rivals = candidates.filter((candidate) => candidate.target === target);
    const { winners, clash } = settle(rivals, table);
    error ??= clash;
    const indexes = winners.map(({ index }) => index).sort((a, b) => a - b);
    const [first = 0, second] = indexes;
    const cellOf = ({ cells }: Row) =>
      second === undefined
        ? (cells[first] ?? '')
        : joinCells(
            target,
            indexes.map((index) => cells[index] ?? ''),
          );
    return { ...target, indexes, header: table.headers[first] ?? '', cellOf };
  });
  return { columns, error };
}

/** Chooses among the columns that would fill one field. */
function settle(all: Candidate[], table: Table): { winners: Candidate[]; clash?: Message } {
  if (all.length === 1) return { winners: all };
  // Beside a plain "Date" or "Address", which may be the order's, the one that says "Delivery" is meant.
  const isAboutDelivery = ({ header, target }: Candidate) =>
    Boolean(target.field.required) && target.name !== 'do_number' && /^deliver/i.test(header);
  const rankOf = (rival: Candidate) =>
    rival.rank > RANKS.own && isAboutDelivery(rival) ? RANKS.own + 0.5 : rival.rank;
  const used = all.filter(({ index, rank }) => rank === RANKS.chosen || isUsed(table, index));
  const [best, ...others] = (used.length > 0 ? used : all).sort((a, b) => rankOf(a) - rankOf(b));
  if (!best) return { winners: [] };

  const winners = [best];
  const { field, labelKey } = best.target;
  for (const rival of others) {
    if (best.rank <= RANKS.own && rival.rank > best.rank) continue;
    // Such as "Deliver to" and "Collect from", of which each row fills one.
    const agrees = winners.every(({ index }) => !disagree(table, index, rival.index));
    const isChosen = rival.rank === RANKS.chosen;
    if (agrees || (isChosen && isJoinable(field))) winners.push(rival);
    else if (
      isChosen ||
      headerKey(rival.header) === headerKey(best.header) ||
      (field.required && rival.rank === best.rank)
    ) {
      const headers = { first: excerpt(best.header), second: excerpt(rival.header) };
      return { winners, clash: { ...message('file.rivalHeaders', headers), labelKey } };
    }
  }
  return { winners };
}

function disagree({ rows }: Table, first: number, second: number): boolean {
  return rows.some(({ cells, fault }) => {
    const [a, b] = [cellText(cells[first]), cellText(cells[second])];
    return !fault && a && b && a !== b;
  });
}
