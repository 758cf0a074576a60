import { randomUUID } from 'node:crypto';
import { createApiClient } from '../../../testing/api-client';
import { listen } from '../../../testing/live-client';
import type { useTestServer } from '../../../testing/test-server';
import { createOrganisation } from '../../credentials/organisations';

export const PASSWORD = 'Correct-horse-7';

let addresses = 0;

/** Where the server trusts a proxy, each of these is counted apart from the others. */
export function fromNewAddress() {
  addresses += 1;
  return { 'x-forwarded-for': `2001:db8:${addresses}::1` };
}

/** An owner who has a password, and an address of their own to call from. */
export async function addPerson(server: ReturnType<typeof useTestServer>, domain = 'example.com') {
  const email = `${randomUUID()}@${domain}`;
  const apiKey = randomUUID();
  const { userId: id, organisationId } = await createOrganisation(server.services, {
    name: 'Test Couriers',
    owner: { email, firstName: 'Test', lastName: 'Owner', password: PASSWORD, apiKey },
  });
  const visitor = createApiClient(server.url, fromNewAddress());
  const post = (path: string, data: object) => visitor.post(path, { data });
  const login = (password = PASSWORD) => post('/login', { email, password });

  function sessionOf({ token, refresh_token }: { token: string; refresh_token: string }) {
    const api = createApiClient(server.url, { authorization: `Bearer ${token}` });
    return {
      api,
      token,
      isAlive: async () => (await api.get('/profile')).status === 200,
      refresh: (fields = {}) => post('/login/token/refresh', { refresh_token, ...fields }),
      signOut: () => post('/logout', { refresh_token }),
      listen: (url = server.url) => listen(url, 'user', token),
    };
  }

  return {
    ...{ id, organisationId, email, apiKey, post, login, sessionOf },
    signIn: async (password = PASSWORD) => sessionOf((await login(password)).body),
  };
}
