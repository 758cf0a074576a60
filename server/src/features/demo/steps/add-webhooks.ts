import { ORGANISATION } from '../../webhooks/endpoints/find-endpoint';
import { saveEndpoint } from '../../webhooks/endpoints/save-endpoint';
import { queueDeliveries } from '../../webhooks/outbox/queue-webhooks';
import type { DemoStep } from './demo-step';

const LOGGED_JOBS = 8;

/** The log fills as the simulated drivers work. Every webhook in it is held back, as a demo sends nothing. */
export const addWebhooks: DemoStep = ({ services, owner }) =>
  services.inTenant(owner.organisation.id, async (tx) => {
    await saveEndpoint(
      { tx, services, caller: owner },
      { ...ORGANISATION, subject: 'webhook' },
      {
        webhook_url: 'https://orders.example.com/kerbside',
        webhook_headers: [{ name: 'X-Source', value: 'kerbside' }],
      },
    );
    const jobs = await tx.db
      .selectFrom('jobs')
      .select('id')
      .where('pod_at', 'is not', null)
      .orderBy('pod_at', 'desc')
      .limit(LOGGED_JOBS)
      .execute();
    // Back-dated for these few alone, or the whole made-up history would be logged.
    await tx.db
      .updateTable('webhook_endpoints')
      .set({ active_since: new Date(0) })
      .execute();
    await queueDeliveries(
      tx,
      services,
      jobs.map(({ id }) => id),
    );
    await tx.db.updateTable('webhook_endpoints').set({ active_since: tx.now }).execute();
  });
