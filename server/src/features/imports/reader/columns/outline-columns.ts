import { excerpt, type Message, message } from '../message';
import { cellText } from '../sheet';
import type { Table } from '../table/find-table';
import { type Column, columnNames, isSameHeader, type Mapping } from './match-columns';

/** A file's column as a mapping step shows it. */
export interface ColumnOutline {
  header: string;
  /** What it was read as. */
  field: string | null;
  samples: string[];
}

const MAX_SAMPLES = 3;
const SAMPLED_ROWS = 1000;
const MAX_NAMED_COLUMNS = 12;

export function outlineColumns(table: Table, columns: Column[]): ColumnOutline[] {
  return columnNames(table.headers).map((header, at) => ({
    header,
    field: columns.find(({ indexes }) => indexes.includes(at))?.name ?? null,
    samples: samplesOf(table, at),
  }));
}

function samplesOf({ rows }: Table, index: number): string[] {
  const samples = new Set<string>();
  for (const [at, { cells, fault }] of rows.entries()) {
    const text = fault ? '' : cellText(cells[index]);
    if (text) samples.add(excerpt(text));
    if (samples.size === MAX_SAMPLES || (samples.size > 0 && at > SAMPLED_ROWS)) break;
  }
  return [...samples];
}

/** The columns that hold something and are not read, though nobody said to leave them out. */
export function unreadColumns<Outline extends ColumnOutline>(
  outlines: Outline[],
  read: Column[],
  mapping: Mapping = [],
): Outline[] {
  return outlines.filter(
    ({ header, samples }, at) =>
      samples.length > 0 &&
      !read.some(({ indexes }) => indexes.includes(at)) &&
      !mapping.some((entry) => !entry.field && isSameHeader(entry.header, header)),
  );
}

export function noteUnread(columns: ColumnOutline[]): Message[] {
  if (columns.length === 0) return [];
  const named = columns.slice(0, MAX_NAMED_COLUMNS).map(({ header }) => `"${excerpt(header)}"`);
  const headers = named.join(', ') + (columns.length > named.length ? ', …' : '');
  return [message('warning.ignoredColumns', { count: columns.length, headers })];
}
