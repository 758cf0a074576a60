import { dateInZone } from '@kerbside/domain/dates/calendar-date';
import type { Organisation } from '../../../platform/actor';
import { newId } from '../../../platform/ids';
import type { Services } from '../../../platform/services';
import { JOB_VIEW_FIELDS } from '../../jobs/schemas';
import { announceToMembers } from '../../users/announce-to-members';
import { postDelivery } from '../outbox/post-delivery';
import type { Delivery, Endpoint } from '../tables';

const DO_NUMBER = 'KERBSIDE-TEST';

/** Every field of a job, and nothing of a real one. */
function sampleJob({ source }: Endpoint, { timeZone }: Organisation, now: Date) {
  return {
    ...Object.fromEntries(JOB_VIEW_FIELDS.map((name) => [name, null])),
    id: newId(),
    type: source === 'Collection' ? source : 'Delivery',
    do_number: DO_NUMBER,
    date: dateInZone(now, timeZone),
    address: '1 Test Street',
    status: 'completed',
    pod_at: now.toISOString(),
    ...{ version: 1, attempt: 1, items: [], milestones: [], available_statuses: [] },
  };
}

/** One try, at once. It goes in the log like any other. */
export async function sendTest(
  services: Services,
  organisation: Organisation,
  endpoint: Endpoint & { url: string },
) {
  const now = services.clock();
  const delivery: Delivery = {
    organisation_id: organisation.id,
    id: newId(),
    endpoint_id: endpoint.id,
    source: endpoint.source,
    lane: endpoint.id,
    url: endpoint.url,
    job_id: null,
    number: 0,
    event: 'test',
    do_number: DO_NUMBER,
    body: JSON.stringify(sampleJob(endpoint, organisation, now)),
    stage: 'sending',
    tries: 1,
    response_status: null,
    message: null,
    ...{ due_at: now, tried_at: now, created_at: now },
  };
  const { result } = await postDelivery(services, { delivery, endpoint, isDemo: organisation.isDemo });
  await services.inTenant(organisation.id, async (tx) => {
    await tx.db
      .insertInto('webhook_deliveries')
      .values({ ...delivery, ...result })
      .execute();
    announceToMembers(tx, 'Webhook');
  });
  return delivery.id;
}
