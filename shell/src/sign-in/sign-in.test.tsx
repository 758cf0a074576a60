import { makeProfile } from '@kerbside/platform/testing';
import { act, screen, waitFor } from '@testing-library/react';
import type { UserEvent } from '@testing-library/user-event';
import { HttpResponse, http } from 'msw';
import { installationHandler } from '../testing/handlers';
import { makeRemote } from '../testing/make-remote';
import { openShell, refusal, TOKEN } from '../testing/open-shell';

jest.mock('../remotes/fetch-feature', () => ({ fetchFeature: async () => ({ routes: [] }) }));

const acceptLogin = http.post('/api/v2/login', () => HttpResponse.json({ token: TOKEN }));
const findAccount = (organisation = 'Example Couriers') =>
  screen.findByRole('button', { name: `Account: ${organisation}` });

async function fill(user: UserEvent, values: Record<string, string>) {
  for (const [label, value] of Object.entries(values)) {
    await user.click(await screen.findByLabelText(label));
    await user.paste(value);
  }
}

async function signIn(user: UserEvent) {
  await fill(user, { Email: 'sam@example.com', Password: 'Secret123' });
  await user.click(screen.getByRole('button', { name: 'Sign in' }));
}

it('asks a visitor to sign in, then takes them where they were going', async () => {
  const options = { hasCookie: false, remotes: [makeRemote('Map')], handlers: [acceptLogin] };
  const { user, router } = await openShell('/map?date=2027-03-01', options);
  await user.click(await screen.findByRole('link', { name: 'Create an account' }));
  await user.click(await screen.findByRole('link', { name: 'Sign in' }));
  await screen.findByRole('heading', { name: 'Sign in' });
  await signIn(user);
  await findAccount();
  expect(router.state.location).toMatchObject({ pathname: '/map', search: '?date=2027-03-01' });
});

it("shows the server's reason for a refused sign-in and keeps what was typed", async () => {
  const handlers = [http.post('/api/v2/login', () => refusal(401, 'Invalid Credentials!'))];
  const { user } = await openShell('/login', { hasCookie: false, handlers });
  await signIn(user);
  expect(await screen.findByRole('alert')).toHaveTextContent('Invalid Credentials!');
  expect(screen.getByLabelText('Email')).toHaveValue('sam@example.com');
});

it('checks a new account before sending it, and puts what the server refuses on its field', async () => {
  const taken = { field: 'email', codes: ['taken'], message: 'Email is already taken.' };
  const handlers = [http.post('/api/v2/sign_up', () => refusal(422, taken.message, [taken]))];
  const { user } = await openShell('/register', { hasCookie: false, handlers });
  await fill(user, {
    'First name': 'Sam',
    'Last name': 'Sample',
    Email: 'sam@example.com',
    Password: 'lowercase',
  });
  await user.selectOptions(screen.getByLabelText('Country'), 'Liechtenstein');
  await user.click(screen.getByRole('button', { name: 'Create account' }));
  await waitFor(() => expect(screen.getByLabelText('Password')).toBeInvalid());

  await user.type(screen.getByLabelText('Password'), 'A1{Enter}');
  await waitFor(() => expect(screen.getByLabelText('Email')).toHaveAccessibleDescription(taken.message));
});

it('offers no form where sign-up is closed', async () => {
  await openShell('/register', {
    hasCookie: false,
    handlers: [installationHandler({ sign_up_open: false })],
  });
  expect(await screen.findByText(/does not take new organisations/)).toBeInTheDocument();
  expect(screen.queryByLabelText('Email')).not.toBeInTheDocument();
});

it('opens the demo where the installation offers it', async () => {
  const handlers = [
    installationHandler({ demo_enabled: true }),
    http.post('/api/v2/demo', () => HttpResponse.json({ data: { token: TOKEN } })),
  ];
  const { user } = await openShell('/', { hasCookie: false, handlers });
  await user.click(await screen.findByRole('button', { name: 'Explore the demo' }));
  expect(await screen.findByRole('heading', { name: 'Today' })).toBeInTheDocument();
});

it("leaves the next person neither the last one's page nor their data", async () => {
  let name = 'First Couriers';
  const profile = http.get('/api/v2/profile', () =>
    HttpResponse.json({ data: makeProfile({ organisation: { name } }) }),
  );
  const { user, router } = await openShell('/map', {
    remotes: [makeRemote('Map')],
    handlers: [acceptLogin, profile],
  });
  await user.click(await findAccount(name));
  await user.click(screen.getByRole('menuitem', { name: 'Sign out' }));

  name = 'Second Couriers';
  await signIn(user);
  expect(await screen.findByRole('button', { name: /^Account/ })).toHaveTextContent(name);
  expect(router.state.location.pathname).toBe('/home');
});

it('says so when signing out did not reach the server', async () => {
  const { user } = await openShell('/home', { handlers: [http.post('/api/v2/logout', HttpResponse.error)] });
  await user.click(await findAccount());
  await user.click(screen.getByRole('menuitem', { name: 'Sign out' }));
  expect(await screen.findByText(/You are still signed in/)).toBeInTheDocument();
});

it('signs out a user whose profile is refused, and says why', async () => {
  let isRevoked = false;
  const handlers = [http.get('/api/v2/profile', () => (isRevoked ? refusal(401, 'No.') : undefined))];
  const { live } = await openShell('/home', { handlers });
  await findAccount();
  isRevoked = true;
  act(() => live.announce({ type: 'changed', tag: 'Profile' }));
  expect(await screen.findByText(/Session Expired!/)).toBeInTheDocument();
});

it('sends nobody to sign in for want of a network, and carries on when it returns', async () => {
  let isOffline = true;
  const handlers = [
    http.post('/api/v2/login/token/refresh', () => (isOffline ? HttpResponse.error() : undefined)),
  ];
  const { router } = await openShell('/home', { handlers });
  await screen.findByRole('heading', { name: 'Connection Error' });
  expect(router.state.location.pathname).toBe('/home');

  isOffline = false;
  act(() => void dispatchEvent(new Event('online')));
  expect(await findAccount()).toBeInTheDocument();
});
