import { useSessionState } from '@kerbside/api';
import { Alert, PasswordField, TextField } from '@kerbside/ui';
import { useTranslation } from 'react-i18next';
import { object, string } from 'yup';
import { useGetInstallationQuery, useLoginMutation } from '../generated/endpoints';
import { CredentialsForm } from './credentials-form';
import { DemoOffer } from './demo-offer';
import { SignInLayout } from './sign-in-layout';

export function LoginPage() {
  const { t } = useTranslation('shell');
  const installation = useGetInstallationQuery().data?.data;
  const [login] = useLoginMutation();
  const hasExpired = useSessionState() === 'expired';

  const schema = object({
    email: string().trim().required(t('signIn.enterEmail')),
    password: string().required(t('signIn.enterPassword')),
  });
  const register = { question: t('signIn.noAccount'), label: t('register.title'), to: '/register' };

  return (
    <SignInLayout
      title={t('signIn.title')}
      description={t('signIn.description')}
      alternative={installation?.sign_up_open ? register : undefined}
    >
      {hasExpired && (
        <Alert severity="warning" sx={{ mb: 2 }}>
          {t('signIn.expired')}
        </Alert>
      )}
      <CredentialsForm
        initialValues={{ email: '', password: '' }}
        schema={schema}
        submitLabel={t('signIn.title')}
        requestToken={async (values) => (await login({ body: { data: schema.cast(values) } }).unwrap()).token}
      >
        <TextField name="email" label={t('signIn.email')} type="email" autoComplete="username" autoFocus />
        <PasswordField name="password" label={t('signIn.password')} autoComplete="current-password" />
      </CredentialsForm>
      {installation?.demo_enabled && <DemoOffer />}
    </SignInLayout>
  );
}
