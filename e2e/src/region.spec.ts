import { expect } from '@playwright/test';
import { addSmallTown } from './region-steps';
import { test } from './support/fixtures';

/** A map's labels exist only on its canvas, so this notes the text that is drawn there. */
function noteDrawnText(): void {
  const { fillText } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.fillText = function (...args) {
    Reflect.set(window, 'drawnText', `${Reflect.get(window, 'drawnText') ?? ''}${args[0]}`);
    fillText.apply(this, args);
  };
}

test('a region gives a running server its roads and its street map, with no outside request', async ({
  dispatcher: page,
  product,
}) => {
  await page.addInitScript(noteDrawnText);
  await page.goto('/#/settings/region');
  await expect(page.getByText('No region is installed.')).toBeVisible();

  const { town, remove } = await addSmallTown(product);
  try {
    await expect(page.getByRole('heading', { name: 'small-town' })).toBeVisible();
    const trip = page.getByRole('region', { name: 'Try a trip' });
    const result = trip.getByRole('status', { name: 'The trip' });
    const { millbrook, eastwick } = town.places;
    await trip.getByLabel('From', { exact: true }).fill(`${millbrook.lat}, ${millbrook.lng}`);
    await trip.getByLabel('To', { exact: true }).fill(`${eastwick.lat}, ${eastwick.lng}`);
    await trip.getByLabel('Avoid tolls').check();
    await trip.getByRole('button', { name: 'Show the trip' }).click();
    await expect(result).toContainText(/9\.\d km.*Real roads/);

    await trip.getByLabel('To', { exact: true }).fill('5 Orchard Avenue');
    await page
      .getByRole('option', { name: /Orchard Avenue/ })
      .first()
      .click();
    await trip.getByRole('button', { name: 'Show the trip' }).click();
    await expect(result).toContainText(/0\.\d km/);
    await expect.poll(() => page.evaluate(() => Reflect.get(window, 'drawnText'))).toContain('Church Road');
    await expect(trip.getByRole('link', { name: '© OpenStreetMap contributors' })).toBeVisible();
  } finally {
    await remove();
  }
});
