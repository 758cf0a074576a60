import { randomUUID } from 'node:crypto';
import type { BrowserContext } from '@playwright/test';

export type Organisation = Awaited<ReturnType<typeof registerOrganisation>>;

/** A zone where it is about noon now, so that no journey meets midnight. */
function zoneNearNoon(): string {
  const offset = 12 - new Date().getUTCHours();
  // These zones' names have the opposite sign to their offsets.
  return `Etc/GMT${offset > 0 ? '-' : '+'}${Math.abs(offset)}`;
}

/** Registers a new organisation, for what a journey needs but does not itself test. */
export async function registerOrganisation(productUrl: string, company_name = 'Test Couriers') {
  const credentials = { email: `${randomUUID()}@example.com`, password: `Aa1-${randomUUID()}` };
  const time_zone = zoneNearNoon();
  let token = '';

  async function api(method: string, path: string, data?: object) {
    const response = await fetch(`${productUrl}/api/v2${path}`, {
      method,
      headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json' },
      body: data && JSON.stringify({ data }),
    });
    const text = await response.text();
    if (!response.ok) throw new Error(`${method} ${path} answered ${response.status}: ${text}`);
    return text ? JSON.parse(text).data : undefined;
  }

  const owner = { first_name: 'Test', last_name: 'Dispatcher', company_name };
  ({ token } = await api('POST', '/sign_up', { ...credentials, ...owner, time_zone }));

  return {
    ...credentials,
    today: new Date().toLocaleDateString('en-CA', { timeZone: time_zone }),
    /** Calls the API as the owner, and gives the reply's `data`. */
    api,
    /** Gives a browser the owner's session cookie. */
    async signIn(context: BrowserContext): Promise<void> {
      await context.request.post(`${productUrl}/api/v2/login`, {
        data: credentials,
        headers: { 'x-session': 'cookie' },
        failOnStatusCode: true,
      });
    },
  };
}
