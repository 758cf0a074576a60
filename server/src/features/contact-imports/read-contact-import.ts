import { buffer } from 'node:stream/consumers';
import { contactFieldLabelKey } from '@kerbside/domain/contacts/contact-fields';
import { MAX_LISTED_REFUSALS } from '@kerbside/domain/imports/import-limits';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import { ApiError } from '../../platform/errors';
import { domainText, message } from '../../platform/messages';
import type { TaskContext } from '../../platform/queue/task';
import type { UserActor } from '../credentials/read-actor';
import { findFile, openFile } from '../files/stored-files';
import { readingTask } from '../imports/import-step';
import { runReader } from '../imports/run-reader';
import { wordMessage } from '../imports/word-reading';
import { readAddressBook } from './address-book';
import type { PackedContacts } from './contact-reader.worker';
import {
  abandonContactImport,
  lockContactImport,
  NO_RESULT,
  readContactImporter,
  saveResult,
} from './import-record';
import type { ContactReadOptions } from './read-contacts';
import { listRefusals, logRefusedRows, REASON_HEADERS } from './refused-rows';
import { batchesOf, runContactBatch } from './run-contact-batch';
import type { ContactImportResult } from './schemas';
import { sortContacts } from './sort-contacts';
import type { ContactImportRow } from './tables';

/** An import's first step, and a preview's only one: it decides what to do with every row, and writes no contact. */
export const readContactImport = readingTask('read-contact-import', read, abandonContactImport);

/** Without a mapping, a header means what it was last said to mean. */
async function readOptions(
  tx: TenantTransaction,
  actor: UserActor,
  row: ContactImportRow,
): Promise<ContactReadOptions> {
  const last = await tx.db
    .selectFrom('contact_imports')
    .select('mapping')
    .where('mapping', 'is not', null)
    .where('status', '=', 'success')
    .where('is_preview', '=', false)
    .where('group_id', row.group_id ? '=' : 'is', row.group_id)
    .orderBy('id', 'desc')
    .limit(1)
    .executeTakeFirst();
  const { dateFormat, timeZone, country } = actor.organisation;
  return {
    dateFormat,
    timeZone,
    country,
    mapping: [...REASON_HEADERS.map((header) => ({ header, field: null })), ...(row.mapping ?? [])],
    encoding: row.encoding ?? undefined,
    ownHeaders: last?.mapping?.flatMap(({ header, field }) => (field ? { header, field } : [])),
  };
}

async function read(id: string, { services, inTenant }: TaskContext): Promise<void> {
  const start = await inTenant(async (tx) => {
    const row = await lockContactImport(tx, id);
    if (!row || row.result) return undefined;
    const actor = await readContactImporter(tx, row);
    return { row, actor, file: await findFile(tx, row.file_id), options: await readOptions(tx, actor, row) };
  });
  if (!start) return;
  const { row, actor, file, options } = start;
  if (!file) throw new ApiError('not_found', message('imports.noUpload'));

  /** Another try of this step may have got there first, or the import been stopped. */
  const whileUnread = (work: (tx: TenantTransaction) => Promise<unknown>) =>
    inTenant(async (tx) => (await lockContactImport(tx, id))?.result === null && work(tx));
  const conclude = (status: ContactImportRow['status'], result: ContactImportResult) =>
    whileUnread(async (tx) => {
      await saveResult(tx, row, status, result);
      if (status === 'in_progress') tx.enqueue(runContactBatch, { import_id: id });
    });

  const bytes = await buffer(await openFile(services, file));
  const reading = await runReader<PackedContacts>('contact-reader', { bytes, options });
  const errors = reading.error ? [wordMessage(reading.error)] : [];
  if (!('pieces' in reading)) return void (await conclude('failed', { ...NO_RESULT, errors }));
  const findings = {
    ...NO_RESULT,
    errors,
    columns: reading.columns,
    missing_headers: reading.missing.map((name) => domainText(contactFieldLabelKey(name))),
    warnings: reading.warnings.map((warning) => wordMessage(warning)),
  };
  if (reading.pieces.length === 0) return void (await conclude('failed', findings));

  const book = await readAddressBook(inTenant, actor, row.group_id, reading.fields);
  const sorted = await sortContacts(actor, row, reading, book);
  const { additions, changes, deletions, unchanged, refused, spared } = sorted;
  if (spared > 0) findings.warnings.push(message('contactImports.spared', { count: spared }));
  if (refused.length > MAX_LISTED_REFUSALS)
    findings.warnings.push(message('contactImports.unlisted', { limit: MAX_LISTED_REFUSALS }));
  const result = { ...findings, ...listRefusals(refused), unchanged, refused: refused.length };
  if (refused.length > 0 && !row.is_preview)
    result.refused_file_id = await logRefusedRows(
      services,
      actor,
      { name: row.filename, ...reading },
      refused,
    );

  // A file with no good row deletes nothing.
  if (additions.length + changes.length + unchanged === 0) return void (await conclude('failed', result));
  const counts = { created: additions.length, updated: changes.length, deleted: deletions.length };
  const total = counts.created + counts.updated + counts.deleted;
  if (row.is_preview || total === 0) return void (await conclude('success', { ...result, ...counts }));

  await whileUnread((tx) => tx.db.deleteFrom('contact_import_batches').where('import_id', '=', id).execute());
  for (const [number, batch] of batchesOf(sorted, book.room).entries()) {
    const values = { import_id: id, number, content: JSON.stringify(batch) };
    await whileUnread((tx) => tx.db.insertInto('contact_import_batches').values(values).execute());
  }
  await conclude('in_progress', { ...result, total });
}
