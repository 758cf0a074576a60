import { dateInZone } from '@kerbside/domain/dates/calendar-date';
import { SPREADSHEET_FORMATS } from '@kerbside/domain/exports/export-limits';
import { CHECK_LIMITS } from '@kerbside/domain/vehicle-checks/checklist';
import { z } from 'zod';
import { ApiError } from '../../../platform/errors';
import { defineRoute } from '../../../platform/http/route';
import { message } from '../../../platform/messages';
import { fileNameOf } from '../../exports/export-plan';
import { nothingToExport } from '../../exports/start-export';
import { findLogEntry, viewLogEntry } from '../../file-log/find-entries';
import { logFile, openLogEntry } from '../../file-log/log-entries';
import { logEntrySchema } from '../../file-log/schemas';
import { reading } from '../route-kinds';
import { findSelected, openChecks } from '../submissions/find-checks';
import { checkSelectionSchema } from '../submissions/schemas';
import { exportInBackground, makeExport } from './make-export';

/** How many checks are exported while the caller waits, and the most that one file holds. */
const LIMITS = {
  pdf: { atOnce: 5, most: CHECK_LIMITS.printed },
  sheet: { atOnce: 100, most: CHECK_LIMITS.selection },
};

export const exportRoute = defineRoute({
  ...reading,
  // An ended plan never keeps anyone from their data.
  feature: null,
  method: 'POST',
  url: '/vehicle_checks/export',
  operationId: 'exportVehicleChecks',
  summary:
    "Export one checklist's submissions as Excel or CSV, or any as a PDF; follow a large export at /file_log/{id}",
  body: z.object({ data: checkSelectionSchema.extend({ format: z.enum([...SPREADSHEET_FORMATS, 'pdf']) }) }),
  reply: z.object({ data: logEntrySchema }),
  async respond({ caller, services, body: { data } }) {
    const { id: organisationId, timeZone } = caller.organisation;
    const { format } = data;
    const { atOnce, most } = LIMITS[format === 'pdf' ? 'pdf' : 'sheet'];
    const selected = await services.inTenant(organisationId, async (tx) =>
      findSelected(await openChecks(tx, caller), data, most),
    );
    if (selected.length === 0) throw nothingToExport();
    if (format !== 'pdf' && new Set(selected.map(({ checklist_id }) => checklist_id)).size > 1)
      throw new ApiError('invalid_data', message('vehicleChecks.oneChecklist'));

    const request = {
      format,
      ids: selected.map(({ id }) => id),
      version_ids: [...new Set(selected.map(({ version_id }) => version_id))],
    };
    const { title, mimeType, content } = await makeExport(request, { services, maker: caller });
    const name = fileNameOf([title, dateInZone(services.clock(), timeZone)], format);
    const file = { kind: 'check_export' as const, name, total: selected.length };
    const id =
      selected.length <= atOnce
        ? await logFile(services, caller, { ...file, mimeType }, content)
        : await services.inTenant(organisationId, async (tx) => {
            const entry_id = await openLogEntry(tx, caller, file);
            tx.enqueue(exportInBackground, { ...request, entry_id, user_id: caller.id });
            return entry_id;
          });
    const entry = await services.inTenant(organisationId, (tx) => findLogEntry(tx, caller, id));
    return { data: viewLogEntry(services, entry) };
  },
});
