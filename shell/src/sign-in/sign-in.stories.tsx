import { makeProfile } from '@kerbside/platform/testing';
import type { Meta, StoryObj } from '@storybook/react-webpack5';
import { HttpResponse, http } from 'msw';
import { installationHandler } from '../testing/handlers';
import { ForgotPasswordPage, LoginPage, RegisterPage, ResetPasswordPage, TokenLoginPage } from './pages';
import { SignInAgain } from './sign-in-again';

const refuseLogin = http.post('/api/v2/login', () =>
  HttpResponse.json({ code: 'invalid_credentials', message: 'Invalid Credentials!' }, { status: 401 }),
);

export default {
  parameters: {
    layout: 'fullscreen',
    screen: {
      profile: null,
      handlers: [installationHandler({ demo_enabled: true, mail_enabled: true }), refuseLogin],
    },
  },
} satisfies Meta;

export const SignIn: StoryObj = { render: () => <LoginPage /> };
export const Register: StoryObj = { render: () => <RegisterPage /> };
export const SignUpClosed: StoryObj = {
  ...Register,
  parameters: { screen: { handlers: [installationHandler({ sign_up_open: false })] } },
};
export const ForgotPassword: StoryObj = { render: () => <ForgotPasswordPage /> };
export const ForgotPasswordWithoutMail: StoryObj = {
  ...ForgotPassword,
  parameters: { screen: { handlers: [installationHandler({ mail_enabled: false })] } },
};
export const ResetPassword: StoryObj = {
  render: () => <ResetPasswordPage />,
  parameters: {
    screen: {
      handlers: [
        http.post('/api/v2/password/reset/check', () =>
          HttpResponse.json({ data: { email: 'sam@example.com', password_strength: 'strong' } }),
        ),
      ],
    },
  },
};
export const TokenLogin: StoryObj = {
  render: () => <TokenLoginPage />,
  parameters: { screen: { url: '/?token=any' } },
};
export const SessionExpired: StoryObj = {
  render: () => <SignInAgain />,
  parameters: { screen: { profile: makeProfile() } },
};
