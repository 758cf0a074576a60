import { lazyPart, links } from '@kerbside/platform';
import { Navigate, useLocation } from 'react-router-dom';
import { BarePage } from '../frame/bare-page';
import { useRestoredSession } from '../session/use-restored-session';

// Kept out of the first bundle: someone who is signed in never needs these.
const forms = {
  login: lazyPart(async () => (await import('./login-page')).LoginPage),
  register: lazyPart(async () => (await import('./register-page')).RegisterPage),
};

/** Shows a form until there is a session, then goes where the user was heading. */
export function SignInArea({ form }: { form: keyof typeof forms }) {
  const session = useRestoredSession();
  const { state } = useLocation();
  if (session === 'unknown') return null;
  if (session === 'active') return <Navigate to={state?.target ?? links.home()} replace />;

  const Form = forms[form];
  return (
    <BarePage>
      <Form />
    </BarePage>
  );
}
