import { addDays } from '@kerbside/domain/dates/calendar-date';
import { driverActor } from '../../../platform/actor';
import { newId } from '../../../platform/ids';
import { receiveBatch } from '../../driver/actions/receive-batch';
import { instantAt } from '../made-up/cities';
import { readWorkingVans } from './add-vans';
import type { DemoStep } from './demo-step';

/** A minute of the day. */
const BACK_AT_DEPOT = 17.25 * 60;

/** Each driver ended yesterday on their phone, which starts the drivers' log. */
export const addShifts: DemoStep = async (context) => {
  const { services, owner, city, today, random } = context;
  const date = addDays(today, -1);
  for (const van of await readWorkingVans(context)) {
    const happened_at = instantAt(city, date, BACK_AT_DEPOT + random.between(0, 14)).toISOString();
    await receiveBatch(services, driverActor(owner.organisation, van), {
      sent_at: services.clock().toISOString(),
      actions: [{ id: newId(), seq: 0, kind: 'end_day', job_id: null, happened_at, payload: { date } }],
    });
  }
};
