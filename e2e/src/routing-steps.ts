import { expect, type Locator, type Page } from '@playwright/test';

export const routeList = (page: Page): Locator => page.getByRole('list', { name: 'Routes and stops' });

/** The value of one of the totals above the map. */
export const figure = (page: Page, label: string): Locator =>
  page.getByRole('term').filter({ hasText: label }).locator('+ dd');

/** Drags a stop and keeps hold of it, so that the preview can be read. `page.mouse.up()` drops it. */
export async function holdOver(page: Page, stop: Locator, target: Locator): Promise<Locator> {
  await stop.hover();
  await page.mouse.down();
  await target.hover();
  const preview = page.getByRole('status', { name: 'What the drop would do' });
  await expect(preview).toContainText(/driving/);
  return preview;
}
