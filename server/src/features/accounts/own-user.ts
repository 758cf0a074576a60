import { PASSWORD_STRENGTHS } from '@kerbside/domain/accounts/password';
import { z } from 'zod';
import { ApiError } from '../../platform/errors';
import { defineRoute } from '../../platform/http/route';
import { message } from '../../platform/messages';
import type { Services } from '../../platform/services';
import { inAccounts } from '../credentials/account-transaction';
import { changeEmail } from '../credentials/emails';
import { holdCredentials } from '../credentials/hold-credentials';
import { hashNewPassword, savePassword } from '../credentials/passwords';
import { readAccount } from '../credentials/read-account';
import { countRecoveryCodes } from '../credentials/second-factor';
import { confirmIdentity } from '../credentials/sign-in';
import { requireSession, type SignedIn, userCaller } from '../credentials/user-caller';
import { cleanPortrait } from './clean-portrait';
import { countLink } from './request-link';
import { ownAccount } from './route-kinds';
import { currentPassword, emailSchema, nameSchema, secretSchema, wrapped } from './schemas';

const changesSchema = wrapped({
  first_name: nameSchema.optional(),
  last_name: z.string().trim().max(255).optional(),
  username: z.string().trim().max(100).nullish(),
  bio: z.string().trim().max(1000).nullish(),
  image: z.string().nullish().describe('A JPEG, PNG or WebP picture as a data: URL, or an https:// address'),
  email: emailSchema.optional().describe('Needs current_password. With mail set up, it waits for its link'),
  password: secretSchema.optional().describe("Needs current_password, and ends the user's other sessions"),
  ...currentPassword,
});

const replySchema = z.object({
  data: z
    .object({
      first_name: z.string(),
      last_name: z.string(),
      username: z.string().nullable(),
      bio: z.string().nullable(),
      image: z.string().nullable(),
      email: z.string(),
      pending_email: z.string().nullable(),
      is_email_verified: z.boolean(),
      has_password: z.boolean(),
      password_strength: z.enum(PASSWORD_STRENGTHS),
      has_google: z.boolean(),
      has_mfa: z.boolean(),
      recovery_codes_left: z.number(),
    })
    .meta({ id: 'OwnUser' }),
});

async function viewOwnUser(services: Services, userId: string): Promise<z.input<typeof replySchema>> {
  const account = await readAccount(services, userId);
  const { first_name, last_name, username, bio, image, email, pending_email, is_email_verified, has_mfa } =
    account;
  return {
    data: {
      ...{ first_name, last_name, username, bio, image, email, pending_email, is_email_verified, has_mfa },
      has_password: account.password_hash !== null,
      password_strength: account.passwordStrength,
      has_google: account.google_subject !== null,
      recovery_codes_left: await countRecoveryCodes(services, userId),
    },
  };
}

async function updateOwnUser(services: Services, caller: SignedIn, { data }: z.infer<typeof changesSchema>) {
  const { email: givenEmail, password, current_password, image, ...details } = data;
  const email = givenEmail?.toLowerCase();
  const newEmail = email === caller.email ? undefined : email;
  const account =
    newEmail || password
      ? await confirmIdentity(services, caller, current_password)
      : await readAccount(services, caller.id);

  // One organisation's administrator can make the key, and the user's name and picture show in the others too.
  if (account.organisations.length > 1) requireSession(caller);
  if (newEmail && account.isDemo) throw new ApiError('forbidden', message('accounts.notInDemo'));
  const passwordHash = password && (await hashNewPassword(account, password));
  const portrait = image && image !== account.image ? await cleanPortrait(image) : image;
  if (newEmail) await countLink(services, 'verify_email', account.id);

  await inAccounts(services, async (tx) => {
    if (newEmail || passwordHash) await holdCredentials(tx, account);
    await tx.db
      .updateTable('users')
      // With the id, there is always something to set.
      .set({ id: account.id, ...details, image: portrait === '' ? null : portrait })
      .where('id', '=', account.id)
      .execute();
    if (passwordHash) await savePassword(tx, account, passwordHash, caller.session?.id);
    if (newEmail) await changeEmail(services, tx, account, newEmail);
    await tx.announce(account.id);
  });
}

export const ownUserRoutes = [
  defineRoute({
    ...ownAccount,
    method: 'GET',
    url: '/user',
    operationId: 'getOwnUser',
    summary: "The caller's details, and how they can sign in",
    caller: userCaller,
    reply: replySchema,
    respond: ({ caller, services }) => viewOwnUser(services, caller.id),
  }),

  defineRoute({
    ...ownAccount,
    internal: false,
    method: 'PUT',
    url: '/user',
    operationId: 'updateOwnUser',
    summary: "Change the caller's details, address or password",
    caller: userCaller,
    body: changesSchema,
    reply: replySchema,
    async respond({ caller, body, services }) {
      await updateOwnUser(services, caller, body);
      return viewOwnUser(services, caller.id);
    },
  }),
];
