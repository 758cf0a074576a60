import { randomUUID } from 'node:crypto';
import type { PlanId } from '@kerbside/domain/access/plans';
import { LIVE_UNAUTHORISED } from '@kerbside/domain/live/live-messages';
import { type SmtpStandIn, startSmtpStandIn } from '@kerbside/tooling/smtp-stand-in';
import { afterAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import { CLOSE_RECONNECT } from '../../platform/live/relay-events';
import { type ApiClient, createApiClient } from '../../testing/api-client';
import { addJob } from '../../testing/job-factory';
import { useTestServer } from '../../testing/test-server';
import { openSession } from '../credentials/sessions';

const PASSWORD = 'Invited-Pass-1';
const DAY_SECONDS = 24 * 3600;

let mailbox: SmtpStandIn;
const server = useTestServer({
  async settings() {
    mailbox = await startSmtpStandIn();
    return mailbox.settings;
  },
});
afterAll(() => mailbox.stop());

const bearing = (token: string) => createApiClient(server.url, { authorization: `Bearer ${token}` });
const keyed = (key: string) => createApiClient(server.url, { 'x-api-key': key });
const newAddress = () => `${randomUUID()}@example.com`;
const linkPath = (link = '') => `/invitation_links/${link.split('/').at(-1)}`;
const invite = (api: ApiClient, data: object = {}) =>
  api.post('/invitations', {
    data: { name: 'Ivy Invited', email: newAddress(), role: 'dispatcher', ...data },
  });
const signUp = (link?: string, password = PASSWORD) =>
  server.anonymous.post(`${linkPath(link)}/sign_up`, {
    data: { first_name: 'Ivy', last_name: 'Invited', password },
  });
const auditOf = async (api: ApiClient, query = '') => (await api.get(`/audit_log?${query}`)).body.data;

/** With its owner signed in, in person. */
async function newOrganisation(plan?: PlanId) {
  const organisation = await server.newOrganisation({ plan });
  const { id, email } = await organisation.ownerActor();
  const { token } = await openSession(server.services, { userId: id, organisationId: organisation.id });
  return { ...organisation, owner: { id, email, api: bearing(token) } };
}

function withoutMailServer(): void {
  server.services.mailer.isConfigured = false;
  onTestFinished(() => {
    server.services.mailer.isConfigured = true;
  });
}

describe('an invitation', () => {
  it('is mailed, shown to nobody else, and makes a verified user with the access that it names, once', async () => {
    const { api, addGroup } = await newOrganisation();
    const [email, groupId] = [newAddress(), await addGroup('Shops')];
    const access = {
      role: 'customer',
      group_ids: [groupId],
      hidden_fields: ['remarks'],
      switches: { add_job: true },
    };
    expect((await invite(api, { ...access, email: email.toUpperCase() })).body.link).toBeNull();

    const { link, subject } = await mailbox.take(email);
    expect(subject).toBe('Test Owner invited you to Test Couriers on Kerbside');
    expect((await server.anonymous.get(linkPath(link))).body.data).toMatchObject({
      email,
      has_account: false,
    });
    const replies = await Promise.all([signUp(link), signUp(link)]);
    const [joined, ...others] = replies.filter(({ status }) => status === 201);
    expect(others).toEqual([]);

    const user = bearing(joined?.body.data.token);
    expect((await user.get('/profile')).body.data).toMatchObject({
      role: 'customer',
      permissions: { jobs: { create: true, export: false } },
      enabled_job_fields: { remarks: false },
    });
    expect((await user.get('/user')).body.data.is_email_verified).toBe(true);
    expect((await api.get(`/users?query=${email}`)).body.data).toMatchObject([
      { ...access, two_factor: false, last_login_at: expect.any(String) },
    ]);
    expect((await api.get('/invitations')).body.data).toEqual([]);
  });

  it('gives a link to pass on when there is no mail server, which proves no address', async () => {
    withoutMailServer();
    const { api } = await newOrganisation();
    const { link } = (await invite(api)).body;
    expect(JSON.stringify((await api.get('/invitations')).body)).not.toContain(link.split('.').at(-1));
    const user = bearing((await signUp(link)).body.data.token);
    expect((await user.get('/user')).body.data.is_email_verified).toBe(false);
  });

  it('says so when its mail cannot be sent', async () => {
    const { api } = await newOrganisation();
    const send = vi
      .spyOn(server.services.mailer, 'send')
      .mockRejectedValue(new Error('The test refuses mail'));
    onTestFinished(() => send.mockRestore());
    const { id } = (await invite(api)).body.data;
    await vi.waitUntil(
      async () => (await api.get('/invitations')).body.data[0].delivery === 'failed',
      30_000,
    );
    await api.delete(`/invitations/${id}`);
  });

  it('ends after seven days, when it is resent and when it is withdrawn', async () => {
    withoutMailServer();
    const { api } = await newOrganisation();
    const { data, link } = (await invite(api)).body;
    const statusOf = async (given: string) => (await server.anonymous.get(linkPath(given))).status;
    server.passSeconds(7 * DAY_SECONDS - 600);
    expect(await statusOf(link)).toBe(200);
    server.passSeconds(600);
    expect((await signUp(link)).body.message).toContain('expired');
    expect((await api.get('/invitations')).body.data).toMatchObject([{ is_expired: true }]);

    const again = (await api.post(`/invitations/${data.id}/resend`)).body.link;
    expect([await statusOf(link), await statusOf(again)]).toEqual([404, 200]);
    await api.delete(`/invitations/${data.id}`);
    expect(await statusOf(again)).toBe(404);
  });

  it('joins an existing account only when its own user accepts, and never sets its password', async () => {
    withoutMailServer();
    const [ours, theirs, third] = [await newOrganisation(), await newOrganisation(), await newOrganisation()];
    const { link } = (await invite(ours.api, { email: theirs.owner.email })).body;
    const accept = async (api: ApiClient) => (await api.post(`${linkPath(link)}/accept`)).status;

    expect((await signUp(link)).status).toBe(409);
    expect([await accept(third.owner.api), await accept(theirs.api)]).toEqual([403, 403]);
    expect([await accept(theirs.owner.api), await accept(theirs.owner.api)]).toEqual([200, 404]);
    expect((await theirs.owner.api.get('/profile/organizations')).body.data).toHaveLength(2);
  });

  it("asks for a password of the organisation's strength", async () => {
    withoutMailServer();
    const { api, id } = await newOrganisation();
    await api.put(`/organizations/${id}`, { data: { password_strength: 'strong' } });
    const { link } = (await invite(api)).body;
    expect((await signUp(link, 'Ordinary1')).body.errors).toMatchObject([{ field: 'password' }]);
    expect((await signUp(link)).status).toBe(201);
  });

  it('is refused with the cause', async () => {
    withoutMailServer();
    const { api, owner } = await newOrganisation();
    const { email } = (await invite(api)).body.data;
    const refusals = [
      [{ email }, 'email', 'already been invited'],
      [{ email: owner.email }, 'email', 'already a user'],
      [{ email: 'nobody' }, 'email', 'valid email'],
      [{ role: 'owner' }, 'role', 'role'],
      [{ role: 'customer' }, 'group_ids', 'Please select 1 or more groups.'],
      [{ group_ids: [await (await newOrganisation()).addGroup('Theirs')] }, 'group_ids', 'no longer exists'],
      [{ switches: { void_cod: true } }, 'switches.void_cod', 'A Dispatcher cannot be given "Void COD".'],
      [{ hidden_fields: ['address'] }, 'hidden_fields.0', 'not a field that can be hidden'],
    ] as const;
    for (const [data, field, words] of refusals)
      expect((await invite(api, data)).body.errors).toMatchObject([
        { field, message: expect.stringContaining(words) },
      ]);
  });

  it("holds one of the plan's seats, however many are sent at once", async () => {
    withoutMailServer();
    expect((await invite((await newOrganisation('free')).api)).body.code).toBe('plan_limit_reached');
    const { api, inTenant } = await newOrganisation('trial');
    const replies = await Promise.all(Array.from({ length: 14 }, () => invite(api)));
    const sent = replies.filter(({ status }) => status === 201);
    expect(sent).toHaveLength(10);

    await inTenant((tx) => tx.db.updateTable('organisations').set({ plan: 'free' }).execute());
    expect((await signUp(sent[0]?.body.link)).body.code).toBe('plan_limit_reached');
  });
});

describe("a user's access", () => {
  it('changes at once, for their calls and their open socket, and is logged', async () => {
    const { api, addMember, addGroup } = await newOrganisation();
    const [shops, farms] = [await addGroup('Shops'), await addGroup('Farms')];
    const member = await addMember({ role: 'manager' });
    const socket = await member.listen();
    const change = (data: object) => api.put(`/users/${member.id}`, { data });

    await change({ group_ids: [shops], switches: { hide_vehicles: true } });
    expect(await socket.closeCode).toBe(CLOSE_RECONNECT);
    const [hidden, shown] = [await addJob(api, { group_id: farms }), await addJob(api, { group_id: shops })];
    expect((await member.api.get(`/jobs/${hidden.id}`)).status).toBe(404);
    expect((await member.api.get(`/jobs/${shown.id}`)).status).toBe(200);
    expect((await member.api.get('/vehicles')).status).toBe(403);

    expect((await change({ switches: { void_cod: true } })).body.data.switches).toMatchObject({
      hide_vehicles: true,
    });
    expect((await change({ role: 'support' })).body.data).toMatchObject({
      switches: { hide_vehicles: false },
      group_ids: [shops],
    });
    expect(await auditOf(api, 'topic=users')).toMatchObject([
      {
        action: 'user.changed',
        actor_name: 'Test Owner',
        changes: { role: { from: 'manager', to: 'support' } },
      },
      {},
      { changes: { groups: { from: null, to: ['Shops'] } } },
    ]);
  });

  it('is revoked with their sessions, sockets and key', async () => {
    const { api, owner, addMember } = await newOrganisation();
    const member = await addMember({ role: 'dispatcher' });
    const { key } = (await owner.api.post(`/users/${member.id}/api_key`)).body.data;
    const socket = await member.listen();

    expect((await api.delete(`/users/${member.id}`)).status).toBe(204);
    expect(await socket.closeCode).toBe(LIVE_UNAUTHORISED);
    for (const client of [member.api, keyed(key)]) expect((await client.get('/profile')).status).toBe(401);
  });

  it("cannot be changed by themselves, nor the owner's by anyone", async () => {
    const { owner, addMember } = await newOrganisation();
    const admin = await addMember({ role: 'super_admin' });
    const replies = [
      await admin.api.put(`/users/${owner.id}`, { data: { role: 'support' } }),
      await admin.api.delete(`/users/${owner.id}`),
      await admin.api.post(`/users/${owner.id}/api_key`),
      await admin.api.delete(`/users/${owner.id}/api_key`),
      await admin.api.put(`/users/${admin.id}`, { data: { role: 'manager' } }),
      await admin.api.post(`/users/${admin.id}/ownership`, { data: {} }),
      await owner.api.put(`/users/${owner.id}`, { data: { role: 'support' } }),
      await owner.api.delete(`/users/${owner.id}`),
    ];
    expect(replies.map(({ status }) => status)).toEqual(replies.map(() => 403));
    expect((await owner.api.put(`/users/${admin.id}`, { data: { role: 'owner' } })).status).toBe(422);
  });

  it('cannot be revoked by an administrator who is being revoked', async () => {
    const { api, addMember } = await newOrganisation();
    const [first, second] = [
      await addMember({ role: 'super_admin' }),
      await addMember({ role: 'super_admin' }),
    ];
    await Promise.all([first.api.delete(`/users/${second.id}`), second.api.delete(`/users/${first.id}`)]);
    expect((await api.get('/users')).body.total_count).toBe(2);
  });

  it.each([
    ['revoked', (api: ApiClient, id: string) => api.delete(`/users/${id}`)],
    ['demoted', (api: ApiClient, id: string) => api.put(`/users/${id}`, { data: { role: 'support' } })],
  ])('leaves an administrator who is %s no way back by keys and links that they made', async (_, remove) => {
    withoutMailServer();
    const { api, addMember } = await newOrganisation();
    const [leaver, other] = [
      await addMember({ role: 'super_admin' }),
      await addMember({ role: 'super_admin' }),
    ];
    const { key } = (await leaver.api.post(`/users/${other.id}/api_key`)).body.data;
    const { link } = (await invite(leaver.api, { role: 'super_admin' })).body;

    await remove(api, leaver.id);
    expect((await keyed(key).get('/profile')).status).toBe(401);
    expect((await signUp(link)).status).toBe(404);
  });
});

describe('ownership', () => {
  it('passes to exactly one user, and not to a key that someone else has seen', async () => {
    const { api, owner, addMember } = await newOrganisation();
    const heirs = [await addMember({ role: 'support' }), await addMember({ role: 'support' })];
    const keys: string[] = [];
    for (const { id } of heirs) keys.push((await owner.api.post(`/users/${id}/api_key`)).body.data.key);

    const replies = await Promise.all(
      heirs.map(({ id }) => owner.api.post(`/users/${id}/ownership`, { data: {} })),
    );
    const winner = replies.findIndex(({ status }) => status === 204);
    const roles = (await api.get('/users')).body.data.map(({ role }: { role: string }) => role);
    expect(roles).toEqual(['owner', 'super_admin', 'support']);
    expect((await keyed(keys[winner] ?? '').get('/profile')).status).toBe(401);
  });

  it("takes the owner's password", async () => {
    withoutMailServer();
    const { api, owner } = await newOrganisation();
    const heir = bearing((await signUp((await invite(api)).body.link)).body.data.token);
    await owner.api.post(`/users/${(await heir.get('/profile')).body.data.id}/ownership`, { data: {} });
    const giveBack = (current_password: string) =>
      heir.post(`/users/${owner.id}/ownership`, { data: { current_password } });
    expect((await giveBack('Wrong-Pass-1')).body.errors).toMatchObject([{ field: 'current_password' }]);
    expect((await giveBack(PASSWORD)).status).toBe(204);
  });
});

describe('an API key', () => {
  it("is shown once, stored nowhere, has its user's rights, and ends when replaced or revoked", async () => {
    const { api, owner, addMember } = await newOrganisation();
    const path = `/users/${(await addMember({ role: 'support' })).id}/api_key`;
    const issue = async () =>
      (await owner.api.post(path, undefined, { 'idempotency-key': 'same' })).body.data.key;
    const first = await issue();
    expect((await keyed(first).get('/jobs')).status).toBe(200);
    expect((await keyed(first).get('/users')).status).toBe(403);
    expect((await owner.api.get(path)).body.data).toEqual({
      ending: first.slice(-4),
      created_at: expect.any(String),
    });
    for (const table of ['api_keys', 'audit_entries', 'idempotency_keys']) {
      const { rows } = await server.services.database.pool.query(`select * from ${table}`);
      expect(JSON.stringify(rows)).not.toContain(first);
    }

    const session = bearing((await server.anonymous.post('/login', { api_key: first })).body.token);
    const second = await issue();
    for (const client of [keyed(first), session]) expect((await client.get('/jobs')).status).toBe(401);
    await owner.api.delete(path);
    expect((await keyed(second).get('/jobs')).status).toBe(401);
    expect((await auditOf(api, 'topic=keys')).map(({ action }: { action: string }) => action)).toEqual(
      ['revoked', 'issued', 'revoked', 'issued'].map((verb) => `api_key.${verb}`),
    );
  });

  it('cannot make another key', async () => {
    const { api, owner } = await newOrganisation();
    expect((await api.post(`/users/${owner.id}/api_key`)).status).toBe(403);
  });
});
