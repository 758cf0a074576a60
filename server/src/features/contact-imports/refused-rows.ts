import { MAX_LISTED_REFUSALS } from '@kerbside/domain/imports/import-limits';
import { domainText, message } from '../../platform/messages';
import type { Services } from '../../platform/services';
import { SPREADSHEET_TYPES, writeSpreadsheet } from '../../platform/spreadsheet/write-spreadsheet';
import type { UserActor } from '../credentials/read-actor';

import { logFile } from '../file-log/log-entries';
import { REFUSAL_LABEL_KEYS } from '../imports/reader/jobs/job-targets';
import { excerpt } from '../imports/reader/message';
import type { ContactImportResult } from './schemas';
import type { RefusedContact } from './sort-contacts';

/** A row's number and its problems, which are passed over when the corrected file comes back. */
export const REASON_HEADERS = REFUSAL_LABEL_KEYS.map((key) => domainText(key));

export function listRefusals(refused: RefusedContact[]): Pick<ContactImportResult, RefusedContact['list']> {
  const lists: ReturnType<typeof listRefusals> = { invalid_contacts: [], conflicted_contacts: [] };
  for (const { contact, list, causes } of refused.slice(0, MAX_LISTED_REFUSALS)) {
    const name = contact.values.name ? excerpt(String(contact.values.name)) : null;
    lists[list].push(
      ...causes.map((cause) => ({ row: contact.row, name, field: cause.field, message: cause.message })),
    );
  }
  return lists;
}

/** The rows as they came, to be corrected and imported again, each after its number and its reasons. */
export function logRefusedRows(
  services: Services,
  actor: UserActor,
  file: { name: string; headers: string[] },
  refused: RefusedContact[],
): Promise<string> {
  const title = message('imports.refusedRows.sheet');
  const { dateFormat, timeZone } = actor.organisation;
  const skipped = REASON_HEADERS.every((header, at) => file.headers[at] === header)
    ? REASON_HEADERS.length
    : 0;
  const columns = [...REASON_HEADERS, ...file.headers.slice(skipped)].map((header) => ({ header }));
  function* rows() {
    for (const { contact, causes } of refused)
      yield [contact.row, causes.map((cause) => cause.message).join(' '), ...contact.cells.slice(skipped)];
  }
  const name = message('imports.refusedRows.name', {
    name: file.name.replace(/\.\w{1,5}$/, '').slice(0, 200),
  });
  const entry = {
    kind: 'refused_contacts',
    name,
    total: refused.length,
    mimeType: SPREADSHEET_TYPES.xlsx,
  } as const;
  return logFile(
    services,
    actor,
    entry,
    writeSpreadsheet('xlsx', { name: title, columns, dateFormat, timeZone }, rows()),
  );
}
