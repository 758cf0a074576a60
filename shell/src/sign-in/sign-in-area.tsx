import { lazyPart } from '@kerbside/platform';
import type { ComponentType } from 'react';
import { Navigate, type RouteObject, useLocation } from 'react-router-dom';
import { BarePage } from '../frame/bare-page';
import { useRestoredSession } from '../session/use-restored-session';
import { targetOf } from './target';

type Pages = typeof import('./pages');

// Kept out of the first bundle: someone who is signed in never needs these.
const page = (name: keyof Pages) => lazyPart(async () => (await import('./pages'))[name]);

/** Shows a page until there is a session, then goes where the user was heading. */
function SignInArea({ Page, isForLink }: { Page: ComponentType; isForLink: boolean }) {
  const session = useRestoredSession();
  const location = useLocation();
  if (session === 'unknown') return null;
  if (session === 'active' && !isForLink) return <Navigate to={targetOf(location)} replace />;
  return (
    <BarePage>
      <Page />
    </BarePage>
  );
}

/** A link's page opens for anyone, as the link may not be for whoever is signed in. */
const route = (path: string, name: keyof Pages, isForLink = false): RouteObject => ({
  path,
  element: <SignInArea Page={page(name)} isForLink={isForLink} />,
});

export const signInRoutes = [
  route('/login', 'LoginPage'),
  route('/register', 'RegisterPage'),
  route('/forgot-password', 'ForgotPasswordPage'),
  route('/mfa', 'MfaPage', true),
  route('/remove-mfa', 'RemoveMfaPage', true),
  route('/reset_password/:token', 'ResetPasswordPage', true),
  route('/token-login', 'TokenLoginPage', true),
];
