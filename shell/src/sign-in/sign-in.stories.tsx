import type { Meta, StoryObj } from '@storybook/react-webpack5';
import { HttpResponse, http } from 'msw';
import { installationHandler } from '../testing/handlers';
import { LoginPage } from './login-page';
import { RegisterPage } from './register-page';

const refuseLogin = http.post('/api/v2/login', () =>
  HttpResponse.json({ code: 'invalid_credentials', message: 'Invalid Credentials!' }, { status: 401 }),
);

export default {
  parameters: {
    layout: 'fullscreen',
    screen: { profile: null, handlers: [installationHandler({ demo_enabled: true }), refuseLogin] },
  },
} satisfies Meta;

export const SignIn: StoryObj = { render: () => <LoginPage /> };
export const Register: StoryObj = { render: () => <RegisterPage /> };
export const SignUpClosed: StoryObj = {
  ...Register,
  parameters: { screen: { handlers: [installationHandler({ sign_up_open: false })] } },
};
