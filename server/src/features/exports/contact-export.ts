import {
  CONTACT_FIELDS,
  CONTACT_FILE_FIELDS,
  type ContactFieldName,
  contactFieldLabelKey,
} from '@kerbside/domain/contacts/contact-fields';
import { dateInZone } from '@kerbside/domain/dates/calendar-date';
import { type SqlBool, sql } from 'kysely';
import type { Actor } from '../../platform/actor';
import { anyOf } from '../../platform/database/any-of';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import { ApiError } from '../../platform/errors';
import { domainText, message } from '../../platform/messages';
import type { SheetLayout } from '../../platform/spreadsheet/sheet-layout';
import { contactOrder, matchContacts, viewContacts } from '../contacts/find-contacts';
import { canSeeField } from '../jobs/job-access';
import { inOrderOf, type ReadRows } from './export-plan';
import type { ContactExportRequest } from './schemas';
import type { PreparedExport } from './start-export';

export function contactLayout({ organisation }: Actor, fields: ContactFieldName[]): SheetLayout {
  return {
    name: message('exports.names.contacts'),
    columns: fields.map((name) => ({
      header: domainText(contactFieldLabelKey(name)),
      type: CONTACT_FIELDS[name].type,
    })),
    dateFormat: organisation.dateFormat,
    timeZone: organisation.timeZone,
  };
}

/** A contact's fields become a job's, so what is hidden there is hidden here. The office's notes stay in the office. */
function canSee(actor: Actor, name: ContactFieldName): boolean {
  if (name === 'notes') return actor.role !== 'customer';
  return canSeeField(actor, name === 'name' ? 'deliver_to_collect_from' : name);
}

export async function prepareContactExport(
  tx: TenantTransaction,
  actor: Actor,
  { ids, filter = {}, except_ids = [], sort }: ContactExportRequest,
): Promise<PreparedExport> {
  if (ids?.length === 0) throw new ApiError('invalid_data', message('exports.noContactsSelected'));
  const fields = CONTACT_FILE_FIELDS.filter((name) => canSee(actor, name));
  const layout = contactLayout(actor, fields);
  // A search or an order would tell of fields that the file leaves out.
  const seesAll = actor.hiddenFields.size === 0;
  return {
    nameParts: [layout.name, dateInZone(tx.now, layout.timeZone)],
    plan: { kind: 'contact_export', layout, fields },
    ids: matchContacts(tx, actor, seesAll ? filter : { group_id: filter.group_id })
      .select('contacts.id')
      .$if(ids !== undefined, (query) => query.where('contacts.id', '=', anyOf(ids ?? [])))
      .where(sql<SqlBool>`not contacts.id = ${anyOf(except_ids)}`)
      .orderBy(contactOrder(seesAll ? sort : 'address')),
  };
}

export const readContactRows: ReadRows = async ({ tx, caller }, ids, { fields }) =>
  inOrderOf(ids, await viewContacts(tx, caller, ids)).map((contact) =>
    fields.map((name) => contact[name as ContactFieldName]),
  );
