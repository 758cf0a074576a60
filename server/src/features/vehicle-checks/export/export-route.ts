import { dateInZone } from '@kerbside/domain/dates/calendar-date';
import { SPREADSHEET_FORMATS, type SpreadsheetFormat } from '@kerbside/domain/exports/export-limits';
import { CHECK_LIMITS } from '@kerbside/domain/vehicle-checks/checklist';
import { z } from 'zod';
import { ApiError } from '../../../platform/errors';
import { defineRoute } from '../../../platform/http/route';
import { message } from '../../../platform/messages';
import { writePdf } from '../../../platform/pdf/write-pdf';
import type { Services } from '../../../platform/services';
import { SPREADSHEET_TYPES, writeSpreadsheet } from '../../../platform/spreadsheet/write-spreadsheet';
import { PDF_TYPE } from '../../documents/make-document';
import { readPaperwork } from '../../documents/paperwork';
import type { Picture } from '../../documents/printed-job';
import { createSenderReader, PHOTO_SIDE_PIXELS, readImage } from '../../documents/read-pictures';
import { fileNameOf } from '../../exports/export-plan';
import { nothingToExport } from '../../exports/start-export';
import { findLogEntry, viewLogEntry } from '../../file-log/find-entries';
import { logFile, type Maker } from '../../file-log/log-entries';
import { logEntrySchema } from '../../file-log/schemas';
import { reading } from '../route-kinds';
import { findSelected, openChecks } from '../submissions/find-checks';
import { readDetails } from '../submissions/read-details';
import { checkSelectionSchema } from '../submissions/schemas';
import { checkLayout, type PrintedAnswer } from './check-layout';
import { planSheet } from './check-sheet';

const CHECKS_PER_READ = 200;

interface Export {
  caller: Maker;
  services: Services;
  selected: Awaited<ReturnType<typeof findSelected>>;
}

/** A transaction for each few, so that a long export holds nobody up. */
async function* readEach({ caller, services, selected }: Export) {
  for (let first = 0; first < selected.length; first += CHECKS_PER_READ) {
    const ids = selected.slice(first, first + CHECKS_PER_READ).map(({ id }) => id);
    yield* await services.inTenant(caller.organisation.id, (tx) =>
      readDetails({ tx, caller, services }, ids),
    );
  }
}

async function writeSheet(job: Export, format: SpreadsheetFormat) {
  const { caller, services, selected } = job;
  if (new Set(selected.map(({ checklist_id }) => checklist_id)).size > 1)
    throw new ApiError('invalid_data', message('vehicleChecks.oneChecklist'));
  const versionIds = [...new Set(selected.map(({ version_id }) => version_id))];
  const { checklistName, layout, rowOf } = await services.inTenant(caller.organisation.id, (tx) =>
    planSheet(tx, caller, versionIds),
  );
  async function* rows() {
    for await (const check of readEach(job)) yield rowOf(check);
  }
  return {
    title: checklistName,
    mimeType: SPREADSHEET_TYPES[format],
    content: writeSpreadsheet(format, layout, rows()),
  };
}

async function writeDocument(job: Export) {
  const { caller, services } = job;
  const paper = await services.inTenant(caller.organisation.id, (tx) => readPaperwork(tx, caller));
  const sender = await createSenderReader(services, paper)();
  const readPicture = async ({ id, url }: PrintedAnswer['photos'][number]): Promise<Picture> =>
    url ? ((await readImage(services, paper, id, PHOTO_SIDE_PIXELS)) ?? 'unreadable') : 'waiting';

  async function* sections() {
    for await (const check of readEach(job)) {
      const answers: PrintedAnswer[] = [];
      for (const answer of check.answers)
        answers.push({ ...answer, pictures: await Promise.all(answer.photos.map(readPicture)) });
      yield [checkLayout(paper, sender, check, answers)];
    }
  }
  const title = message('vehicleChecks.fileName');
  return {
    title,
    mimeType: PDF_TYPE,
    content: writePdf({ title, country: caller.organisation.country }, sections()),
  };
}

export const exportRoute = defineRoute({
  ...reading,
  // An ended plan never keeps anyone from their data.
  feature: null,
  method: 'POST',
  url: '/vehicle_checks/export',
  operationId: 'exportVehicleChecks',
  summary: "Export one checklist's submissions as Excel or CSV, or any submissions as a PDF",
  body: z.object({ data: checkSelectionSchema.extend({ format: z.enum([...SPREADSHEET_FORMATS, 'pdf']) }) }),
  reply: z.object({ data: logEntrySchema }),
  async respond({ caller, services, body: { data } }) {
    const { id: organisationId, timeZone } = caller.organisation;
    const { format } = data;
    const limit = format === 'pdf' ? CHECK_LIMITS.printed : CHECK_LIMITS.selection;
    const selected = await services.inTenant(organisationId, async (tx) =>
      findSelected(await openChecks(tx, caller), data, limit),
    );
    if (selected.length === 0) throw nothingToExport();

    const job = { caller, services, selected };
    const { title, mimeType, content } = await (format === 'pdf'
      ? writeDocument(job)
      : writeSheet(job, format));
    const name = fileNameOf([title, dateInZone(services.clock(), timeZone)], format);
    const id = await logFile(
      services,
      caller,
      { kind: 'check_export', name, mimeType, total: selected.length },
      content,
    );
    const entry = await services.inTenant(organisationId, (tx) => findLogEntry(tx, caller, id));
    return { data: viewLogEntry(services, entry) };
  },
});
