import { createStore } from '@kerbside/api';
import { CONTRACT_VERSION, type RemoteManifest } from '@kerbside/domain/remotes/feature-manifest';
import { UiProvider } from '@kerbside/ui';
import type { RequestHandler } from 'msw';
import { createContext, type ReactNode, useContext } from 'react';
import { Provider } from 'react-redux';
import { createMemoryRouter, RouterProvider } from 'react-router-dom';
import { RemotesContext } from '../feature/remotes-context';
import { type Profile, ProfileContext } from '../session/profile';
import { makeProfile } from './make-profile';
import { mockApi } from './mock-api';
import { mockLiveSocket } from './mock-live-socket';

/** Where a screen finds itself, in a test or in a story's `parameters.screen`. */
export interface ScreenOptions {
  /** The address to open, with its query. */
  url?: string;
  /** The route's pattern, for `useParams`. */
  path?: string;
  /** Null for a public page. */
  profile?: Profile | null;
  handlers?: RequestHandler[];
}

const ownerOfEveryPath: RemoteManifest = {
  name: 'harness',
  version: '1.0.0',
  contract: CONTRACT_VERSION,
  entry: '',
  routes: [{ path: '*', title: {} }],
  menu: [],
  slots: [],
};
const remotes = { remotes: [ownerOfEveryPath], shellPaths: [], SlotFill: () => null };

const ScreenContext = createContext<ReactNode>(null);
const Screen = () => useContext(ScreenContext);

/** What the shell would put around a screen, with a fresh store and mocked endpoints. */
export function createScreenHarness({
  url = '/',
  path,
  profile = makeProfile(),
  handlers = [],
}: ScreenOptions) {
  mockApi(handlers);
  const live = mockLiveSocket();
  const store = createStore();
  const routes = [
    ...(path ? [{ path, Component: Screen }] : []),
    { path: '*', Component: path ? null : Screen },
  ];
  const router = createMemoryRouter(routes, { initialEntries: [url] });

  function Harness({ children }: { children: ReactNode }) {
    return (
      <Provider store={store}>
        <UiProvider>
          <ProfileContext value={profile}>
            <RemotesContext value={remotes}>
              <ScreenContext value={children}>
                <RouterProvider router={router} />
              </ScreenContext>
            </RemotesContext>
          </ProfileContext>
        </UiProvider>
      </Provider>
    );
  }
  return { Harness, router, store, live };
}
