import { randomInt } from 'node:crypto';
import { SHORT_CODE_DIGITS } from '@kerbside/domain/driver/short-code';
import { z } from 'zod';
import { addSeconds } from '../../platform/clock';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import { ApiError, invalidField } from '../../platform/errors';
import { defineRoute } from '../../platform/http/route';
import { countHit } from '../../platform/http/throttle';
import { message } from '../../platform/messages';
import type { Services } from '../../platform/services';
import { ownAccount } from '../accounts/route-kinds';
import { checkAddress } from './addresses';
import { readGateway } from './gateway/gateway-settings';
import { readMessage } from './log/find-messages';
import { sendNow } from './outbox/send-now';
import { addressSchema } from './route-kinds';

// A number is confirmed for one organisation: its gateway's owner can read the code, so it proves nothing to another.

const PURPOSE = 'mobile code';
const CODE_MINUTES = 10;
const MAX_GUESSES = 5;
const CODES = { limit: 5, windowSeconds: 3600 };
const NO_CODE = { pending_number: null, code_signature: null, code_expires_at: null };

const reply = z.object({
  data: z
    .object({
      number: z.string().nullable(),
      pending_number: z.string().nullable().describe('Where a code that is still good was sent'),
      can_verify: z.boolean().describe('The organisation has an SMS gateway'),
    })
    .meta({ id: 'OwnMobile' }),
});

const selectOwn = (tx: TenantTransaction, userId: string) =>
  tx.db.selectFrom('member_mobiles').selectAll().where('user_id', '=', userId);

async function viewMobile(tx: TenantTransaction, services: Services, userId: string) {
  const own = await selectOwn(tx, userId).executeTakeFirst();
  const isPending = own?.code_expires_at && own.code_expires_at > tx.now && own.guesses < MAX_GUESSES;
  return {
    data: {
      number: own?.number ?? null,
      pending_number: isPending ? own.pending_number : null,
      can_verify: (await readGateway(tx, services)) !== null,
    },
  };
}

async function checkFree(
  tx: TenantTransaction,
  userId: string,
  number: string | null,
  field: string,
): Promise<void> {
  await tx.lock('member mobiles');
  const holder = await tx.db
    .selectFrom('member_mobiles')
    .select('user_id')
    .where('number', '=', number)
    .executeTakeFirst();
  if (holder && holder.user_id !== userId)
    throw invalidField(field, 'taken', message('notifications.mobile.taken'));
}

/** Answers whether the code was right. A wrong guess is counted, so it must commit. */
async function tryCode(
  tx: TenantTransaction,
  { signer }: Services,
  userId: string,
  code: string,
): Promise<boolean> {
  const own = await selectOwn(tx, userId).forUpdate().executeTakeFirst();
  if (!own?.code_expires_at || own.code_expires_at <= tx.now || own.guesses >= MAX_GUESSES)
    throw invalidField('code', 'expired', message('notifications.mobile.expired'));
  const isRight = signer.verify(PURPOSE, `${userId} ${own.pending_number} ${code}`, own.code_signature ?? '');
  if (isRight) await checkFree(tx, userId, own.pending_number, 'code');
  await tx.db
    .updateTable('member_mobiles')
    .set(isRight ? { ...NO_CODE, number: own.pending_number } : { guesses: own.guesses + 1 })
    .where('user_id', '=', userId)
    .execute();
  return isRight;
}

const common = { ...ownAccount, url: '/profile/mobile' } as const;

export const mobileRoutes = [
  defineRoute({
    ...common,
    method: 'GET',
    operationId: 'getOwnMobile',
    summary: "The caller's mobile number in this organisation",
    reply,
    handle: ({ tx, caller, services }) => viewMobile(tx, services, caller.id),
  }),

  defineRoute({
    ...common,
    method: 'POST',
    operationId: 'requestMobileCode',
    summary: 'Text a code to a number. The earlier number counts until this one is confirmed',
    body: z.object({ data: z.object({ number: addressSchema }) }),
    reply,
    async respond({ caller: { id, organisation }, body, services }) {
      const number = checkAddress('sms', 'number', body.data.number, organisation.country);
      await services.inTenant(organisation.id, async (tx) => {
        if (!(await readGateway(tx, services)))
          throw new ApiError('conflict', message('notifications.mobile.noGateway'));
        await checkFree(tx, id, number, 'number');
      });
      await countHit(services, `mobile codes:${id}`, CODES);

      const code = String(randomInt(10 ** SHORT_CODE_DIGITS)).padStart(SHORT_CODE_DIGITS, '0');
      const textWith = (shown: string) =>
        message('notifications.mobile.text', { code: shown, minutes: CODE_MINUTES });
      const draft = {
        address: number,
        name: message('notifications.mobile.name'),
        body: textWith('*'.repeat(code.length)),
      };
      const messageId = await sendNow(
        services,
        organisation,
        { ...draft, channel: 'sms', extras: { is_masked: true } },
        textWith(code),
      );

      return services.inTenant(organisation.id, async (tx) => {
        const { status } = await readMessage(tx, messageId);
        if (status === 'failed' || status === 'dropped')
          throw new ApiError('conflict', message('notifications.mobile.notSent'));
        const pending = {
          pending_number: number,
          code_signature: services.signer.sign(PURPOSE, `${id} ${number} ${code}`),
          code_expires_at: addSeconds(tx.now, CODE_MINUTES * 60),
          guesses: 0,
        };
        await tx.db
          .insertInto('member_mobiles')
          .values({ user_id: id, ...pending })
          .onConflict((conflict) => conflict.columns(['organisation_id', 'user_id']).doUpdateSet(pending))
          .execute();
        return viewMobile(tx, services, id);
      });
    },
  }),

  defineRoute({
    ...common,
    method: 'POST',
    url: '/profile/mobile/verify',
    operationId: 'verifyMobile',
    summary: 'Confirm a number by its code',
    body: z.object({ data: z.object({ code: z.string().max(20) }) }),
    async respond({ caller: { id, organisation }, body, services }) {
      const isRight = await services.inTenant(organisation.id, (tx) =>
        tryCode(tx, services, id, body.data.code.replace(/\s/g, '')),
      );
      if (!isRight) throw invalidField('code', 'invalid', message('notifications.mobile.mismatch'));
    },
  }),

  defineRoute({
    ...common,
    method: 'DELETE',
    operationId: 'removeOwnMobile',
    summary: "Forget the caller's mobile number",
    async handle({ tx, caller }) {
      await tx.db.deleteFrom('member_mobiles').where('user_id', '=', caller.id).execute();
    },
  }),
];
