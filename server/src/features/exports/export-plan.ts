import type { SheetLayout, SheetRow } from '../../platform/spreadsheet/sheet-layout';
import type { Viewer } from '../jobs/views/list-jobs';

/** What an export writes, settled when it starts. */
export interface ExportPlan {
  kind: 'job_export' | 'contact_export' | 'cash_export';
  layout: SheetLayout;
  /** The field of each column. */
  fields: string[];
  /** The jobs are deleted ones. */
  deleted?: boolean;
}

/** Reads some records as the viewer may see them now, and gives their rows in the order of the ids. */
export type ReadRows = (viewer: Viewer, ids: string[], plan: ExportPlan) => Promise<Iterable<SheetRow>>;

/** A record that has gone since the export began is left out. */
export function inOrderOf<Row extends { id: string }>(ids: string[], rows: Row[]): Row[] {
  const byId = new Map(rows.map((row) => [row.id, row]));
  return ids.flatMap((id) => byId.get(id) ?? []);
}

/** Leaves out what no file system takes in a name, and the parts that are absent. */
export function fileNameOf(parts: (string | null | undefined)[], extension: string): string {
  const words = parts.flatMap((part) => part?.match(/[\p{L}\p{M}\p{N}]+/gu) ?? []);
  return `${[...words.join('-').toLowerCase()].slice(0, 100).join('')}.${extension}`;
}
