import { lazyPart } from '@kerbside/platform';
import type { RouteObject } from 'react-router-dom';
import { BarePage } from '../frame/bare-page';

const InvitationPage = lazyPart(async () => (await import('./invitation-page')).InvitationPage);

/** Opens for anyone, as the link may not be for whoever is signed in. */
export const invitationRoute: RouteObject = {
  path: '/invitation/:token',
  element: (
    <BarePage>
      <InvitationPage />
    </BarePage>
  ),
};
