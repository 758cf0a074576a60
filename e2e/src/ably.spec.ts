import { startAblyStandIn } from '@kerbside/tooling/ably-stand-in';
import { expect } from '@playwright/test';
import { test as base } from './support/fixtures';
import { expectLiveMap } from './support/live-steps';

const test = base.extend<object, { ably: Awaited<ReturnType<typeof startAblyStandIn>> }>({
  ably: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const ably = await startAblyStandIn();
      await use(ably);
      await ably.stop();
    },
    { scope: 'worker' },
  ],
  settings: [({ ably }, use) => use(ably.settings), { scope: 'worker' }],
});

test("the map is live through Ably's SDK, and right again after a dropped connection", async ({
  page,
  organisation,
  ably,
}) => {
  const socketHosts = new Set<string>();
  page.on('websocket', (socket) => socketHosts.add(new URL(socket.url()).host));
  await organisation.signIn(page.context());

  await expectLiveMap(page, organisation, async (change) => {
    ably.refusesConnections = true;
    ably.dropConnections();
    await expect(page.getByText('Connection Lost')).toBeVisible();
    await change();
    await expect.poll(() => JSON.stringify(ably.published)).toContain('50.002');
    ably.refusesConnections = false;
  });
  expect([...socketHosts]).toEqual([new URL(ably.settings.ABLY_URL).host]);
});
