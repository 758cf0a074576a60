import { buffer } from 'node:stream/consumers';
import { CONTACT_FIELDS, CONTACT_FILE_FIELDS } from '@kerbside/domain/contacts/contact-fields';
import type { SpreadsheetFormat } from '@kerbside/domain/exports/export-limits';
import {
  type FieldPath,
  fieldSettings,
  isFieldInUse,
  SETTABLE_ITEM_FIELDS,
  SETTABLE_JOB_FIELDS,
} from '@kerbside/domain/job-settings/field-settings';
import { JOB_TYPES, type JobType } from '@kerbside/domain/jobs/job-status';
import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import type { Actor } from '../../platform/actor';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import { attachment } from '../../platform/http/attachment';
import { defineRoute } from '../../platform/http/route';
import { idSchema } from '../../platform/ids';
import { message } from '../../platform/messages';
import type { SheetLayout } from '../../platform/spreadsheet/sheet-layout';
import { SPREADSHEET_TYPES, writeSpreadsheet } from '../../platform/spreadsheet/write-spreadsheet';
import { userCaller } from '../credentials/user-caller';
import { jobSettingsSeenBy } from '../job-settings/job-settings-profile';
import { readJobSettings } from '../job-settings/read-job-settings';
import { contactLayout } from './contact-export';
import { fileNameOf } from './export-plan';
import { findFileGroup, jobColumns } from './job-columns';
import { formatSchema } from './schemas';

/** The form keeps these under More fields, but a file that has them needs no geocoding. */
const COORDINATES: FieldPath[] = ['address_lat', 'address_lng'];

const starred = (header: string, isRequired: boolean) => (isRequired ? `${header} *` : header);

/** The form's everyday fields, and those that the group has its own headers for. */
async function jobTemplate(
  tx: TenantTransaction,
  actor: Actor,
  { type, group_id }: { type?: JobType; group_id?: string },
): Promise<SheetLayout> {
  const settings = jobSettingsSeenBy(actor, await readJobSettings(tx));
  const group = await findFileGroup(tx, actor, group_id);
  const ownHeader = (path: FieldPath) => group?.import_columns.find(({ field }) => field === path)?.header;
  const settingsOf = (path: FieldPath) =>
    (type ? [type] : JOB_TYPES).map((each) => fieldSettings(settings, each, path));

  const paths = [...SETTABLE_JOB_FIELDS, ...SETTABLE_ITEM_FIELDS].filter((path) => {
    if ((path === 'type' && type) || (path === 'group_name' && group)) return false;
    const isEveryday = settingsOf(path).some(({ display }) => display === 'always');
    return (
      isFieldInUse(settings, path, type) && (isEveryday || COORDINATES.includes(path) || ownHeader(path))
    );
  });
  const standard = jobColumns(actor, settings, paths, type);
  const columns = paths.map((path, at) => {
    const chosen = settingsOf(path);
    const header = ownHeader(path) ?? standard[at]?.header ?? path;
    return {
      ...standard[at],
      header: starred(
        header,
        chosen.every(({ required }) => required),
      ),
      suggestions: path === 'type' ? [...JOB_TYPES] : [...new Set(chosen.flatMap(({ values }) => values))],
    };
  });
  const { dateFormat, timeZone } = actor.organisation;
  const name = message(`exports.names.${type ?? 'jobs'}`);
  return { name, columns, dateFormat: group?.date_format ?? dateFormat, timeZone };
}

function contactTemplate(actor: Actor): SheetLayout {
  const layout = contactLayout(actor, CONTACT_FILE_FIELDS);
  const isRequired = CONTACT_FILE_FIELDS.map((name) => 'required' in CONTACT_FIELDS[name]);
  const columns = layout.columns.map((column, at) => ({
    ...column,
    header: starred(column.header, !!isRequired[at]),
  }));
  return { ...layout, columns };
}

/** It has no sample row, which could be imported by mistake. */
function sendTemplate(reply: FastifyReply, format: SpreadsheetFormat, layout: SheetLayout): Promise<Buffer> {
  const filename = fileNameOf([layout.name, message('exports.names.template')], format);
  reply.type(SPREADSHEET_TYPES[format]).header('content-disposition', attachment(filename));
  return buffer(writeSpreadsheet(format, layout, []));
}

const common = { method: 'GET', tag: 'Imports', caller: userCaller, feature: null } as const;

export const templateRoutes = [
  defineRoute({
    ...common,
    url: '/jobs/template',
    operationId: 'downloadJobTemplate',
    summary: "Download an empty file to import jobs with, which follows the field settings and a group's own",
    permission: 'jobs.create',
    query: z.object({
      format: formatSchema,
      type: z.enum(JOB_TYPES).optional(),
      group_id: idSchema.optional(),
    }),
    async respond({ caller, query, reply, services }) {
      const layout = await services.inTenant(caller.organisation.id, (tx) => jobTemplate(tx, caller, query));
      return sendTemplate(reply, query.format, layout);
    },
  }),

  defineRoute({
    ...common,
    url: '/contacts/template',
    operationId: 'downloadContactTemplate',
    summary: 'Download an empty file to import contacts with',
    permission: 'contacts.manage',
    query: z.object({ format: formatSchema }),
    respond: ({ caller, query, reply }) => sendTemplate(reply, query.format, contactTemplate(caller)),
  }),
];
