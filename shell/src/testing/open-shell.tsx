import { createStore, endSession, refreshSession } from '@kerbside/api';
import type { RemoteManifest } from '@kerbside/domain/remotes/feature-manifest';
import type { Profile } from '@kerbside/platform';
import { makeProfile, mockApi, mockLiveSocket } from '@kerbside/platform/testing';
import { UiProvider } from '@kerbside/ui';
import { render } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { HttpResponse, http, type RequestHandler } from 'msw';
import { Provider } from 'react-redux';
import { createMemoryRouter, RouterProvider } from 'react-router-dom';
import { rootRoutes } from '../app';
import { homeHandlers, installationHandler } from './handlers';

export const TOKEN = `header.${btoa(JSON.stringify({ iat: 1, exp: 3601, org: 'organisation-1' }))}.signature`;

export const refusal = (status: number, message: string, errors?: object[]) =>
  HttpResponse.json({ code: 'refused', message, errors }, { status });

interface ShellOptions {
  hasCookie?: boolean;
  profile?: Profile;
  remotes?: RemoteManifest[];
  /** These come before the usual ones. */
  handlers?: RequestHandler[];
}

/** The whole shell at an address, as a fresh tab would open it. */
export async function openShell(url: string, options: ShellOptions = {}) {
  const { hasCookie = true, profile = makeProfile(), remotes = [], handlers = [] } = options;
  mockApi([
    ...handlers,
    http.get('/remotes.json', () => HttpResponse.json({ remotes, refused: [] })),
    http.post('/api/v2/login/token/refresh', () =>
      hasCookie ? HttpResponse.json({ token: TOKEN }) : new HttpResponse(null, { status: 204 }),
    ),
    http.post('/api/v2/logout', () => new HttpResponse(null, { status: 204 })),
    http.get('/api/v2/profile', () => HttpResponse.json({ data: profile })),
    installationHandler(),
    ...homeHandlers(),
  ]);
  const live = mockLiveSocket();
  // The session outlives a test, as it lives in a module.
  endSession('absent');
  await refreshSession();

  const router = createMemoryRouter(rootRoutes, { initialEntries: [url] });
  render(
    <Provider store={createStore()}>
      <UiProvider>
        <RouterProvider router={router} />
      </UiProvider>
    </Provider>,
  );
  return { user: userEvent.setup(), router, live };
}
