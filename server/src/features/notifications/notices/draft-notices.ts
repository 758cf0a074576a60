import { FRESH_MINUTES, type NoticeTopic } from '@kerbside/domain/notifications/job-notices';
import { CHANNELS } from '@kerbside/domain/notifications/message-states';
import type { Organisation } from '../../../platform/actor';
import { addSeconds } from '../../../platform/clock';
import type { TenantTransaction } from '../../../platform/database/tenant-transaction';
import type { Services } from '../../../platform/services';
import { findDeposits } from '../../lockers/replaced-notices';
import type { Draft } from '../outbox/queue-messages';
import type { Rule } from '../templates/rules';
import { createComposer } from './composer';

/** So that no transaction holds the database, or the process, for long. */
export const JOBS_AT_ONCE = 100;

export interface Occasion {
  topic: NoticeTopic;
  /** Tells this time from another. Without it, a topic is told once for each date of the job. */
  repeat?: number;
  happenedAt: Date;
}

/** A rule's messages for these jobs, by id, to each of their recipients. */
export async function draftNotices(
  tx: TenantTransaction,
  services: Services,
  organisation: Organisation,
  { rule, occasions }: { rule: Rule; occasions: Map<string, Occasion> },
): Promise<Draft[]> {
  if (occasions.size === 0) return [];
  const composer = createComposer(tx, services, organisation, rule);
  const { start_time: start, end_time: end } = rule;
  const deposits = await findDeposits(tx, occasions);

  return (await composer.readFacts([...occasions.keys()])).flatMap((facts) => {
    const occasion = occasions.get(facts.id ?? '');
    if (!occasion) return [];
    const { topic, repeat, happenedAt } = occasion;
    const freshMinutes = FRESH_MINUTES[topic];
    const addressed = deposits.has(facts.id ?? '')
      ? { ...facts, values: { ...facts.values, notify_email: null, phone_number: null } }
      : facts;
    return CHANNELS.flatMap((channel) =>
      composer.addressesOf(addressed, channel).map((address) => ({
        ...composer.write(facts, channel, address),
        topic,
        rule: rule.id,
        occasion: `${topic} ${repeat ?? facts.date}`,
        sending_window: start && end ? { start, end, time_zone: facts.timeZone } : null,
        expires_at: freshMinutes ? addSeconds(happenedAt, freshMinutes * 60) : null,
      })),
    );
  });
}
