import { addDays } from '@kerbside/domain/dates/calendar-date';
import { weekdayOf } from '@kerbside/domain/dates/working-days';
import { createJobs } from '../../jobs/create-jobs';
import { onlyResult } from '../../jobs/job-result';
import { runScheduleNow } from '../../schedules/run-schedules';
import { createSchedule } from '../../schedules/save-schedule';
import { newScheduleSchema } from '../../schedules/schemas';
import { readWorkingVans } from './add-vans';
import type { DemoStep } from './demo-step';

const JOBS_EACH = 3;

/** Standing orders from the day after tomorrow, so that they leave today's rounds and tomorrow's plan alone. */
export const addSchedules: DemoStep = async (context) => {
  const { at, now, owner, today } = context;
  const [van] = await readWorkingVans(context);
  const date = addDays(today, 2);
  const weekdays = [0, 2, 4].map((days) => weekdayOf(addDays(date, days)));
  const schedules = [
    { name: 'Standing orders', rule: { frequency: 'week', weekdays }, lead_days: 7, vehicle_id: van?.id },
    {
      name: 'Month-end restock',
      rule: { frequency: 'month', monthly: { by: 'last_working_day' }, end_after: 12 },
    },
    { name: 'Fortnightly top-up', rule: { frequency: 'week', interval: 2, weekdays: [2] }, is_paused: true },
  ];

  const [standingId = ''] = await at(now, async (tx) => {
    const recipients = await tx.db
      .selectFrom('jobs')
      .select(['address', 'city', 'zone', 'address_lat', 'address_lng', 'group_id'])
      .select(['deliver_to_collect_from', 'company_name', 'phone_number', 'notify_email'])
      .where('date', '<', today)
      .where('company_name', 'is not', null)
      .orderBy('do_number')
      .limit(JOBS_EACH * schedules.length)
      .execute();
    const orders = recipients.map((recipient, index) => ({
      ...recipient,
      date,
      do_number: `STD-${101 + index}`,
    }));
    // The last was typed in ahead of its schedule, so that the log has a date that is partially scheduled.
    const results = await createJobs(tx, owner, [...orders, { ...orders[0], date: addDays(date, 2) }]);
    const jobIds = results.map((result) => onlyResult([result]));

    const ids: string[] = [];
    for (const { rule, ...settings } of schedules) {
      const given = {
        ...settings,
        rule: { ...rule, start_date: date },
        job_ids: jobIds.splice(0, JOBS_EACH),
      };
      ids.push((await createSchedule(tx, owner, newScheduleSchema.parse(given))).id);
    }
    return ids;
  });
  await runScheduleNow({ inTenant: (_id, work) => at(now, work) }, owner, standingId);
};
