// One chunk for all of them, as they are tabs of one screen.
export { AccountTabs } from './account-tabs';
export { ElasticroutePage } from './elasticroute-page';
export { OrganisationsPage } from './organisations-page';
export { PasswordPage } from './password-page';
export { ProfilePage } from './profile-page';
export { SessionsPage } from './sessions-page';
export { TwoFactorPage } from './two-factor-page';
export { VerifyEmailPage } from './verify-email-page';
