import type { Meta, StoryObj } from '@storybook/react-webpack5';
import { accountHandlers } from '../testing/account-handlers';
import { installationHandler } from '../testing/handlers';
import { OrganisationsPage, PasswordPage, ProfilePage, SessionsPage, TwoFactorPage } from './pages';

const asUser = (user: Parameters<typeof accountHandlers>[0] = {}) => ({
  screen: { handlers: [...accountHandlers(user), installationHandler({ mail_enabled: true })] },
});

export default { parameters: { layout: 'fullscreen', ...asUser() } } satisfies Meta;

export const Profile: StoryObj = { render: () => <ProfilePage /> };
export const ChangingEmail: StoryObj = {
  ...Profile,
  parameters: asUser({ pending_email: 'new@example.com' }),
};
export const Password: StoryObj = { render: () => <PasswordPage /> };
export const TwoFactorOff: StoryObj = { render: () => <TwoFactorPage /> };
export const TwoFactorOn: StoryObj = {
  ...TwoFactorOff,
  parameters: asUser({ has_mfa: true, recovery_codes_left: 9 }),
};
export const Sessions: StoryObj = { render: () => <SessionsPage /> };
export const Organisations: StoryObj = { render: () => <OrganisationsPage /> };
