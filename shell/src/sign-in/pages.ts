// One chunk for all of them, as each leads to the next.
export { ForgotPasswordPage, TokenLoginPage } from './link-pages';
export { LoginPage } from './login-page';
export { MfaPage, RemoveMfaPage } from './mfa-pages';
export { RegisterPage } from './register-page';
export { ResetPasswordPage } from './reset-password-page';
