import { addDays } from '@kerbside/domain/dates/calendar-date';
import { listDepots } from '../../depots/find-depots';
import { createPlan } from '../../routing/create-plan';
import { readWorkingVans } from './add-vans';
import type { DemoStep } from './demo-step';

/** Tomorrow's routes, optimised in the queue and left for the visitor to adjust and send. */
export const addRoutePlan: DemoStep = async (context) => {
  const { at, now, owner, today, city } = context;
  const vans = await readWorkingVans(context);
  await at(now, async (tx) => {
    const hasDepot = (await listDepots(tx)).length > 0;
    const start = hasDepot ? undefined : { ...city.depot, name: `${city.name} depot` };
    await createPlan(tx, owner, {
      kind: 'fleet',
      name: 'Round',
      date: addDays(today, 1),
      settings: { balance: true, retain_assignments: false, search_seconds: 0.3 },
      routes: vans.map(({ id }) => ({ vehicle_id: id, start })),
      force: true,
    });
  });
};
