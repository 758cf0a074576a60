import { addDays } from '@kerbside/domain/dates/calendar-date';
import { prepareContactExport } from '../../exports/contact-export';
import { prepareJobExport } from '../../exports/job-export';
import { startExport } from '../../exports/start-export';
import type { DemoStep } from './demo-step';

/** So that the file log has something to download. */
export const addExports: DemoStep = async ({ services, owner, today }) => {
  const context = { caller: owner, services };
  await startExport(context, 'csv', (tx) => prepareContactExport(tx, owner, { sort: 'name' }));
  await startExport(context, 'xlsx', (tx) =>
    prepareJobExport(tx, owner, {
      filter: { dates: { from: addDays(today, -1), to: today } },
      fields: ['do_number', 'date', 'address', 'assign_to', 'status', 'pod_at'],
    }),
  );
};
