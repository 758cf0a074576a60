import { addDays } from '@kerbside/domain/dates/calendar-date';
import { createPlan } from '../../routing/create-plan';
import { readWorkingVans } from './add-vans';
import type { DemoStep } from './demo-step';

/** Tomorrow's routes, optimised in the queue and left for the visitor to adjust and send. */
export const addRoutePlan: DemoStep = async (context) => {
  const { at, now, owner, today } = context;
  const vans = await readWorkingVans(context);
  await at(now, (tx) =>
    createPlan(tx, owner, {
      kind: 'fleet',
      name: 'Round',
      date: addDays(today, 1),
      settings: { balance: true, retain_assignments: false, search_seconds: 0.3 },
      routes: vans.map(({ id }) => ({ vehicle_id: id })),
      force: true,
    }),
  );
};
