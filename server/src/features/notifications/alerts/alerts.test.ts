import { expect, it } from 'vitest';
import { addJob, TEST_DATE } from '../../../testing/job-factory';
import { pairedPhone } from '../../driver/testing/test-phone';
import { newAddress, PUBLIC_URL, useMessaging } from '../testing/use-messaging';

const { server, outside, newSender } = useMessaging();

it('alerts the office to tagged drivers alone, at a mobile number once it is confirmed', async () => {
  server.setTime(`${TEST_DATE}T09:00Z`);
  const sender = await newSender();
  const [member, rival] = [
    await sender.addMember({ role: 'dispatcher' }),
    await sender.addMember({ role: 'support' }),
  ];
  const number = { data: { number: '07700 900777' } };
  const verify = async (code = '') =>
    (await member.api.post('/profile/mobile/verify', { data: { code } })).body.message;
  const ask = async () => {
    expect((await member.api.post('/profile/mobile', number)).body.data).toMatchObject({
      number: null,
      pending_number: '+447700900777',
    });
    return sender.texts().at(-1)?.text?.slice(0, 6);
  };
  const spent = await ask();
  for (let guess = 0; guess < 5; guess++)
    expect(await verify('wrong')).toBe('Mobile verification code does not match.');
  expect(await verify(spent)).toContain('no longer good');
  expect(await verify(await ask())).toBeUndefined();
  expect((await rival.api.post('/profile/mobile', number)).body.message).toContain('mobile is already taken');
  expect(await sender.log()).toMatchObject(
    Array(2).fill({ body: expect.stringMatching(/^\*{6} is/), can_resend: false }),
  );

  const [tagged, untagged] = [
    await pairedPhone(server, sender, 'Van 1'),
    await pairedPhone(server, sender, 'Van 2'),
  ];
  const office = newAddress();
  const alerts = {
    kinds: ['speeding', 'geofence_entered'],
    all_vehicles: false,
    emails: [office],
    user_ids: [member.id],
  };
  expect((await sender.api.put('/settings/vehicle_alerts', { data: alerts })).body.message).toBe(
    'No drivers tagged.',
  );
  await sender.change('put', '/settings/vehicle_alerts', { ...alerts, vehicle_ids: [tagged.vehicleId] });
  await sender.change('put', '/settings/vehicle', { speed_limit: 70 });
  await sender.change('post', '/geofences', {
    name: 'Yard',
    all_vehicles: true,
    area: { kind: 'circle', center: { lat: 51.51, lng: -0.1 }, radius_meters: 200 },
  });
  for (const [lat, speed] of [
    [51.5, 30],
    [51.51, 90],
    [51.52, 30],
    [51.51, 30],
  ]) {
    server.passSeconds(90);
    for (const phone of [tagged, untagged])
      await phone.send([phone.action('position', null, { lat, lng: -0.1, speed })]);
  }
  await sender.settle();
  expect(
    sender
      .texts()
      .slice(2)
      .map(({ to, text }) => `${to} ${text}`)
      .sort(),
  ).toEqual([
    '447700900777 Van 1 entered Yard at 09:03.',
    '447700900777 Van 1 was doing 90 km/h at 09:03. Its limit is 70 km/h.',
  ]);
  expect((await outside.mailbox.take(office, /speeding/)).link).toContain(
    `${PUBLIC_URL}/#/map?date=${TEST_DATE}`,
  );
});

it('alerts the office when a van stands still with jobs left, and when it leaves a geofence', async () => {
  server.setTime(`${TEST_DATE}T09:00Z`);
  const sender = await newSender();
  const phone = await pairedPhone(server, sender);
  await addJob(sender.api, { assign_to: 'Van 1' });
  await sender.change('put', '/settings/vehicle_alerts', {
    kinds: ['standing', 'geofence_left'],
    all_vehicles: true,
    phones: ['+447700900777'],
  });
  await sender.change('post', '/geofences', {
    name: 'Yard',
    all_vehicles: true,
    area: { kind: 'circle', center: { lat: 51.51, lng: -0.1 }, radius_meters: 200 },
  });
  // The clock runs on, so a standstill of exactly 31 minutes could fall a moment short.
  for (const [time, lat] of [
    ['09:00:10', 51.51],
    ['09:31:40', 51.51],
    ['09:35:10', 51.52],
  ]) {
    server.setTime(`${TEST_DATE}T${time}Z`);
    await phone.send([phone.action('position', null, { lat, lng: -0.1 })]);
    await sender.settle();
  }
  expect(sender.texts().map(({ text }) => text)).toEqual([
    'Van 1 had not moved for 31 min at 09:31, with jobs still to do.',
    'Van 1 left Yard at 09:35.',
  ]);
});
