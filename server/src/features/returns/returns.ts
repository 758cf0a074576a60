import { z } from 'zod';
import type { Organisation } from '../../platform/actor';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import type { Feature } from '../../platform/feature';
import { type CallerType, defineRoute } from '../../platform/http/route';
import type { Services } from '../../platform/services';
import { readOrganisation } from '../credentials/read-actor';
import { makeKey, openKey } from '../credentials/signed-keys';
import { publicPageRoute } from '../tracking/public-pages';
import { readSender } from '../tracking/read-sender';
import { bookReturn, invalidReturnLink } from './book-return';
import { collectionDays, findReturn, readReturnable } from './find-return';
import { linkedJobRoute } from './linked-job-route';
import { type JobReturn, returnSchema, wishSchema } from './schemas';

interface KeyHolder {
  organisation: Organisation;
  jobId: string;
}

const params = z.object({ key: z.string() });

const keyHolder: CallerType<KeyHolder> = {
  kind: 'link',
  async authenticate(request, services) {
    const key = openKey(services.signer, 'return', params.parse(request.params).key);
    const organisation = key && (await services.inTenant(key.organisationId, readOrganisation));
    if (!key || !organisation) throw invalidReturnLink();
    return { organisation, jobId: key.id };
  },
};

async function viewReturn(tx: TenantTransaction, services: Services, holder: KeyHolder): Promise<JobReturn> {
  const { organisation, jobId } = holder;
  const job = await tx.db
    .selectFrom('jobs')
    .selectAll()
    .where('id', '=', jobId)
    .where('deleted_at', 'is', null)
    .executeTakeFirstOrThrow(invalidReturnLink);
  const found = await findReturn(tx, organisation, job);
  if (!found) throw invalidReturnLink();

  const { id, do_number, date, status, deleted_at } = found.booking ?? {};
  const t = organisation.id;
  const stands = id && do_number && date && !deleted_at && status !== 'cancelled';
  return {
    sender: await readSender(tx, services, organisation, job.group_id),
    do_number: job.do_number,
    address: found.home?.address ?? job.address,
    last_day: found.lastDay,
    items: (await readReturnable(tx, jobId)).map(({ position, description, sku, quantity }) => ({
      line: position,
      description: description ?? sku ?? '',
      quantity,
    })),
    days: collectionDays(organisation, tx.now),
    is_booked: found.booking !== null,
    // Limited, as the return's own key may have come from a limited link.
    collection: stands
      ? { do_number, date, t, k: makeKey(services.signer, 'limited-tracking', t, id) }
      : null,
  };
}

const byKey = {
  ...publicPageRoute,
  url: '/return/:key',
  caller: keyHolder,
  params,
  reply: z.object({ data: returnSchema }),
};

export const returns: Feature = {
  routes: [
    defineRoute({
      ...byKey,
      method: 'GET',
      operationId: 'getReturn',
      summary: 'What a recipient may send back, or has booked to',
      handle: async ({ tx, caller, services }) => ({ data: await viewReturn(tx, services, caller) }),
    }),

    defineRoute({
      ...byKey,
      method: 'POST',
      operationId: 'bookReturn',
      summary: "Book a delivery's return. Asking twice makes one",
      holdsSecrets: true,
      body: z.object({ data: wishSchema }),
      async handle({ tx, caller, body, services }) {
        await bookReturn(tx, caller.organisation, caller.jobId, body.data);
        return { data: await viewReturn(tx, services, caller) };
      },
    }),

    linkedJobRoute,
  ],
};
