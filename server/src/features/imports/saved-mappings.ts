import type { Actor } from '../../platform/actor';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import { newId } from '../../platform/ids';
import type { FileOutline } from './reader/jobs/find-job-table';
import type { ReadingChoices } from './schemas';
import type { ImportRow } from './tables';

/** For each group. The oldest makes way. */
const MAX_SAVED_MAPPINGS = 20;

/** The latest first. */
export function listSavedMappings(tx: TenantTransaction, groupId: string | null) {
  return tx.db
    .selectFrom('import_mappings')
    .select(['id', 'choices'])
    .where('group_id', groupId ? '=' : 'is', groupId)
    .orderBy('id', 'desc')
    .execute();
}

const headersOf = ({ mapping = [] }: ReadingChoices) => mapping.map(({ header }) => header.toLowerCase());

/** Keeps an import's mapping in place of any that this file would have been read by. */
export async function saveMapping(tx: TenantTransaction, actor: Actor, row: ImportRow, outline: FileOutline) {
  const { mapping, save_mapping, date_format, decimal_mark, encoding } = row.choices;
  // With no headers, nothing would tell this kind of file from any other.
  if (row.is_preview || !save_mapping || !mapping?.length || outline.headerRow === 0) return;
  if (!row.group_id && actor.scope.groupIds) return;

  const inFile = new Set(outline.columns.map(({ header }) => header.toLowerCase()));
  const saved = await listSavedMappings(tx, row.group_id);
  const others = saved.filter(({ choices }) => !headersOf(choices).every((header) => inFile.has(header)));
  const kept = others.slice(0, MAX_SAVED_MAPPINGS - 1);
  const stale = saved.filter((entry) => !kept.includes(entry)).map(({ id }) => id);
  if (stale.length > 0) await tx.db.deleteFrom('import_mappings').where('id', 'in', stale).execute();

  const choices = JSON.stringify({ mapping, date_format, decimal_mark, encoding });
  await tx.db
    .insertInto('import_mappings')
    .values({ id: newId(), group_id: row.group_id, choices })
    .execute();
}
