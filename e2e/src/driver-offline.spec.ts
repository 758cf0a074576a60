import { readPdf } from '@kerbside/server/read-pdf';
import { expect, type Page } from '@playwright/test';
import { pairPhone, pointCameraAt, takePhoto } from './driver-steps';
import { test } from './support/fixtures';
import { expectAccessible, expectLoaded, sign } from './support/steps';

const STOPS = Array.from({ length: 20 }, (_, index) => index + 1);
const DOOR = { latitude: 47.141, longitude: 9.521 };

/** Three taps and a signature. */
async function deliver(phone: Page, stop: number, beforeConfirming?: () => Promise<void>) {
  await phone.locator('footer').getByText('Head to this stop').click();
  await phone.locator('footer').getByText('Complete delivery').click();
  await sign(phone);
  await beforeConfirming?.();
  await phone.locator('footer').getByText('Confirm delivery').click();
  await expect(phone.getByText(`DO-${stop} · Completed`)).toBeVisible();
}

/** The server does its work, but the first reply to each address never comes back. Answers with those addresses. */
async function dropFirstReplies(phone: Page): Promise<Set<string>> {
  const dropped = new Set<string>();
  await phone.context().route(/\/api\/v2\/driver\//, async (route) => {
    const url = route.request().url();
    if (dropped.has(url)) return route.continue();
    dropped.add(url);
    await route.fetch();
    await route.abort('connectionreset');
  });
  return dropped;
}

test('twenty stops done without signal reach the office exactly once', async ({
  organisation,
  dispatcher,
  phone,
}) => {
  const { api, today } = organisation;
  const van = await api('POST', '/vehicles', { name: 'Van 1' });
  const jobIds: string[] = [];
  for (const stop of STOPS) {
    const job = await api('POST', '/jobs', {
      do_number: `DO-${stop}`,
      date: today,
      address: `${stop} Test Street`,
      address_lat: DOOR.latitude,
      address_lng: DOOR.longitude,
      deliver_to_collect_from: `Customer ${stop}`,
      payment_amount: 2.5,
      assign_to: van.name,
      job_sequence: stop,
    });
    jobIds.push(job.id);
  }
  await api('PUT', '/settings/check_in', { enabled: true });
  await phone.context().setGeolocation(DOOR);
  await pairPhone(phone, organisation, van.id);

  await test.step("the app opens with no signal, and its camera reads the depot's check-in code", async () => {
    await dispatcher.goto('/#/settings/check-in-code');
    const qrCode = await dispatcher.getByRole('img', { name: 'The check-in code as a QR code' }).screenshot();
    await phone.context().setOffline(true);
    await phone.reload();
    await pointCameraAt(phone, qrCode);
    await phone.getByRole('button', { name: 'Scan' }).click();
    await expect(phone.getByRole('region', { name: 'Next stop' })).toContainText('1 Test Street');
  });

  await test.step('the driver works through the day, with two photos at the first door and a reload halfway', async () => {
    await deliver(phone, 1, async () => {
      const photos = [
        await takePhoto(phone, 4000, 3000, { isTurned: true }),
        await takePhoto(phone, 800, 600),
      ];
      await phone.getByLabel('Choose photo').setInputFiles(photos);
      await expectLoaded(phone.getByRole('img', { name: 'Photo 2' }));
      await expectAccessible(phone);
    });
    for (const stop of STOPS.slice(1)) {
      await deliver(phone, stop);
      if (stop === 10) await phone.reload();
    }
    await expect(phone.getByRole('status', { name: 'Sending' })).toHaveText('41 unsent');
    await phone.getByRole('link', { name: 'End of day' }).click();
    await expect(phone.getByRole('group', { name: 'Cash to hand in' })).toContainText('50.00');
  });

  const reconnectedAt = new Date().toISOString();
  await test.step('the signal comes back, over a link that drops replies', async () => {
    expect(await api('GET', `/jobs/${jobIds[0]}/proofs`)).toEqual([]);
    const dropped = await dropFirstReplies(phone);
    await phone.context().setOffline(false);
    await expect(phone.getByRole('status', { name: 'Sending' })).toHaveText('All sent');
    const count = (part: string) => [...dropped].filter((url) => url.includes(part)).length;
    expect([count('/actions'), count('/files/')]).toEqual([1, STOPS.length + 2]);
  });

  await test.step('the office has each proof and payment once, in order, with the time at which it happened', async () => {
    const times: string[] = [];
    for (const [index, id] of jobIds.entries()) {
      const signature = { url: expect.any(String) };
      expect(await api('GET', `/jobs/${id}/proofs`)).toMatchObject([
        { outcome: 'completed', flag: null, warnings: [], received_by: `Customer ${index + 1}`, signature },
      ]);
      const job = await api('GET', `/jobs/${id}`);
      expect(job).toMatchObject({ status: 'completed', payment_collected: 2.5 });
      times.push(job.pod_at);
    }
    times.push(reconnectedAt);
    expect(times).toEqual([...new Set(times)].sort());
  });

  await test.step('both photos are in the API, on the screen and in the PDF, upright and at the set size', async () => {
    const sizes = [
      { width: 675, height: 900 },
      { width: 800, height: 600 },
    ];
    const job = await api('GET', `/jobs/${jobIds[0]}`);
    await dispatcher.goto(`/#/jobs/day-all/${today}?job=${job.id}`);
    for (const [index, size] of sizes.entries()) {
      const file = await dispatcher.request.get(job[`photo_${index + 1}_file_url`]);
      expect(file.headers()['content-type']).toBe('image/jpeg');
      const photo = dispatcher
        .getByRole('region', { name: 'Proof of delivery' })
        .getByAltText(`Photo ${index + 1}`);
      await expectLoaded(photo);
      const measure = ({ naturalWidth: width, naturalHeight: height }: HTMLImageElement) => ({
        width,
        height,
      });
      expect(await photo.evaluate(measure)).toEqual(size);
    }

    const { email, password } = organisation;
    const { token } = await (await phone.request.post('/api/v2/login', { data: { email, password } })).json();
    const pdf = await dispatcher.request.get(`/api/v2/jobs/export/${job.id}.pdf`, {
      headers: { authorization: `Bearer ${token}` },
      failOnStatusCode: true,
    });
    const { pages } = await readPdf(await pdf.body());
    expect(pages.flatMap(({ images }) => images)).toEqual(expect.arrayContaining(sizes));
  });
});
