import { readKerbsideId } from '@kerbside/domain/driver/kerbside-id';
import { LIVE_UNAUTHORISED } from '@kerbside/domain/live/live-messages';
import { expect, test } from 'vitest';
import { unscoped } from '../../../platform/database/unscoped';
import { createApiClient } from '../../../testing/api-client';
import { addVehicle } from '../../../testing/job-factory';
import { useTestServer } from '../../../testing/test-server';
import { forgetExpiredDevices } from '../../credentials/waiting-devices';
import { newPhone, pairedPhone, pairingUrl } from '../testing/test-phone';

const server = useTestServer();
const waitingDevices = () =>
  unscoped(server.services.database).selectFrom('waiting_devices').selectAll().execute();

test('the ID pairs however it is typed, and only the secret authenticates', async () => {
  const { api } = await server.newOrganisation();
  const phone = await newPhone(server, { 'user-agent': 'Mozilla/5.0 (Linux; Android 14; Pixel 8)' });
  expect(readKerbsideId(phone.kerbsideId)).toBe(phone.kerbsideId);
  expect(JSON.stringify(await waitingDevices())).not.toContain(phone.secret);
  expect((await phone.api.get('/driver/device')).body.data.paired).toBe(false);
  expect((await phone.api.get('/driver/day')).status).toBe(401);

  const kerbside_id = phone.kerbsideId.toLowerCase().replace('-', ' ');
  const { body } = await api.post('/vehicles', { data: { name: 'Van 1', kerbside_id } });
  expect(body.data).toMatchObject({ kerbside_id: phone.kerbsideId, os_and_version: 'Android 14' });
  expect((await phone.api.get('/driver/device')).body.data.paired).toBe(true);
  expect((await phone.api.get('/driver/day')).body.data.vehicle.name).toBe('Van 1');

  const byId = createApiClient(server.url, { authorization: `Bearer ${phone.kerbsideId}` });
  expect((await byId.get('/driver/day')).status).toBe(401);
  expect((await phone.api.get('/jobs')).status).toBe(401);
});

test('a paired ID names its vehicle to its own organisation, and does not exist for another', async () => {
  const [own, other] = [await server.newOrganisation(), await server.newOrganisation()];
  const phone = await pairedPhone(server, own);
  const data = { name: 'Van 2', kerbside_id: phone.kerbsideId };

  expect((await own.api.post('/vehicles', { data })).body.message).toContain('already paired with Van 1');
  expect((await other.api.post('/vehicles', { data })).body.errors).toMatchObject([
    { field: 'kerbside_id', codes: ['not_found'] },
  ]);
  expect((await other.api.post(`/vehicles/${phone.vehicleId}/pairing_code`)).status).toBe(404);
  expect((await other.api.delete(`/vehicles/${phone.vehicleId}/device`)).status).toBe(404);
});

test('an ID that nobody pairs expires after a day, and a paired one never', async () => {
  const organisation = await server.newOrganisation();
  const [paired, waiting] = [await pairedPhone(server, organisation), await newPhone(server)];
  server.passSeconds(24 * 3600 + 1);

  const data = { name: 'Van 2', kerbside_id: waiting.kerbsideId };
  expect((await organisation.api.post('/vehicles', { data })).status).toBe(422);
  expect((await waiting.api.get('/driver/device')).status).toBe(401);
  await forgetExpiredDevices.run(server.services);
  expect(await waitingDevices()).toEqual([]);
  expect((await paired.api.get('/driver/day')).status).toBe(200);
});

test('a link pairs one phone, which may repeat it, and revokes the phone before', async () => {
  const organisation = await server.newOrganisation();
  const old = await pairedPhone(server, organisation);
  const office = await organisation.listen();
  const url = await pairingUrl(organisation, old.vehicleId);
  expect(url).toContain(`${server.url}/driver/#/pair/`);
  expect((await old.api.get('/driver/day')).status).toBe(200);

  const [first, second] = [await newPhone(server), await newPhone(server)];
  expect((await first.redeem(url)).status).toBe(200);
  expect((await first.redeem(url)).status).toBe(200);
  expect((await second.redeem(url)).status).toBe(422);
  expect((await old.api.get('/driver/day')).status).toBe(401);
  await office.heard({ tag: 'Vehicle', ids: [old.vehicleId] });
});

test('a link expires, and never moves a phone that is paired', async () => {
  const organisation = await server.newOrganisation();
  const paired = await pairedPhone(server, await server.newOrganisation());
  const url = await pairingUrl(organisation, (await addVehicle(organisation.api)).id);
  expect((await paired.redeem(url)).status).toBe(422);

  server.passSeconds(15 * 60 + 1);
  expect((await (await newPhone(server)).redeem(url)).body.message).toContain(
    'Ask your dispatcher for a new one',
  );
});

test.each([
  ['unpairing', '/device'],
  ['deleting the vehicle', ''],
])('%s tells the phone and revokes its secret', async (_name, path) => {
  const organisation = await server.newOrganisation();
  const phone = await pairedPhone(server, organisation);
  const live = await phone.listen();

  expect((await organisation.api.delete(`/vehicles/${phone.vehicleId}${path}`)).status).toBe(204);
  await live.heard({ tag: 'DriverDay' });
  expect((await phone.api.get('/driver/device')).status).toBe(401);
  expect(await (await phone.listen()).closeCode).toBe(LIVE_UNAUTHORISED);
});

test('a phone can give up its own secret', async () => {
  const organisation = await server.newOrganisation();
  for (const phone of [await pairedPhone(server, organisation), await newPhone(server)]) {
    expect((await phone.api.delete('/driver/device')).status).toBe(200);
    expect((await phone.api.get('/driver/device')).status).toBe(401);
  }
});

// Last, as it uses up this address's hour.
test('one address can register only so many phones an hour', async () => {
  server.passSeconds(7 * 24 * 3600);
  for (let count = 0; count < 100; count++) await newPhone(server);
  const { status, headers } = await server.anonymous.post('/driver/devices');
  expect(status).toBe(429);
  expect(Number(headers.get('retry-after'))).toBeGreaterThan(0);
});
