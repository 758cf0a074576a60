import { lazyPart } from '@kerbside/platform';
import { LoadingState } from '@kerbside/ui';
import { Navigate, type RouteObject } from 'react-router-dom';

type Pages = typeof import('./pages');

function route(path: string, name: keyof Pages): RouteObject {
  return { path, Component: lazyPart(async () => (await import('./pages'))[name], <LoadingState />) };
}

export const accountRoutes: RouteObject[] = [
  { path: '/account', element: <Navigate to="/account/my-profile" replace /> },
  route('/account/my-profile', 'ProfilePage'),
  route('/account/change-password', 'PasswordPage'),
  route('/account/two-factor-authentication', 'TwoFactorPage'),
  route('/account/sessions', 'SessionsPage'),
  route('/account/switch-org', 'OrganisationsPage'),
  route('/verify-email/:token', 'VerifyEmailPage'),
];
