import type { JobType } from '@kerbside/domain/jobs/job-status';
import type { Table } from './find-table';
import { type FindTarget, headerKey, type Target } from './headers';
import { excerpt, UnreadableFile } from './message';
import { cellText } from './sheet';

export interface Column extends Target {
  index: number;
}

/** Gives each field one column. Columns that hold something but fill no field come back as `ignored`. */
export function matchColumns(
  { headers, rows }: Table,
  findTarget: FindTarget,
): { columns: Column[]; ignored: string[] } {
  const isUsed = headers.map((_, index) => rows.some(({ cells }) => cellText(cells[index]) !== ''));
  const matches = headers
    .flatMap((header, index) => {
      const found = findTarget(header);
      return found ? { ...found, header, index } : [];
    })
    .sort((a, b) => Number(isUsed[b.index]) - Number(isUsed[a.index]) || a.rank - b.rank);

  const chosen = new Map<Target, (typeof matches)[number]>();
  for (const match of matches) {
    const rival = chosen.get(match.target);
    if (!rival) chosen.set(match.target, match);
    else if (isUsed[match.index] && headerKey(rival.header) === headerKey(match.header)) {
      const differ = rows.some(({ cells }) => cellText(cells[rival.index]) !== cellText(cells[match.index]));
      if (differ) throw new UnreadableFile('repeatedHeader', { header: excerpt(match.header) });
    }
  }

  const all = [...chosen.values()].map(({ target, index }) => ({ ...target, index }));
  // Without a SKU or a description, a "Quantity" or "Comments" column describes no item.
  const namesItems = all.some(({ name, isItem }) => isItem && (name === 'sku' || name === 'description'));
  const columns = all.filter(({ isItem }) => namesItems || !isItem).sort((a, b) => a.index - b.index);
  const ignored = headers.flatMap((header, at) =>
    isUsed[at] && !columns.some(({ index }) => index === at) ? excerpt(header) || `#${at + 1}` : [],
  );
  return { columns, ignored };
}

/** A collection sheet has no Type column, but gives itself away with "C.O. No." or "Collect from". */
export function impliedType(headers: string[], findTarget: FindTarget): JobType | undefined {
  const keys = headers.filter(findTarget).map(headerKey);
  const collects = keys.some((key) => /^(collect|cono$)/.test(key));
  return collects && !keys.some((key) => key.startsWith('deliver')) ? 'Collection' : undefined;
}
