import { Alert, TextField, Typography } from '@kerbside/ui';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router-dom';
import { object } from 'yup';
import {
  useGetInstallationQuery,
  useLoginWithTokenMutation,
  useRequestLoginLinkMutation,
  useRequestPasswordResetMutation,
} from '../generated/endpoints';
import { emailRule } from './field-rules';
import { SignInLayout } from './sign-in-layout';
import { StepForm } from './step-form';
import { useFinishSignIn } from './use-finish-sign-in';

interface AskForLinkProps {
  kind: 'forgot' | 'tokenLogin';
  /** What the operator runs where there is no mail. */
  command: string;
  send(request: { body: { data: { email: string } } }): { unwrap(): Promise<unknown> };
}

function AskForLink({ kind, command, send }: AskForLinkProps) {
  const { t } = useTranslation('shell');
  const hasMail = useGetInstallationQuery().data?.data.mail_enabled ?? true;
  const [sentTo, setSentTo] = useState<string>();
  const schema = object({ email: emailRule(t) });

  async function ask(values: object) {
    const data = schema.cast(values);
    await send({ body: { data } }).unwrap();
    setSentTo(data.email);
  }

  return (
    <SignInLayout
      title={t(`${kind}.title`)}
      description={t(hasMail ? `${kind}.description` : 'forgot.noMail')}
      alternative={{ label: t('signIn.back'), to: '/login' }}
    >
      {!hasMail && (
        <Alert severity="info">
          <Typography variant="mono">npx kerbside user {command}</Typography>
        </Alert>
      )}
      {hasMail && sentTo && <Alert severity="success">{t('forgot.sent', { email: sentTo })}</Alert>}
      {hasMail && !sentTo && (
        <StepForm
          initialValues={{ email: '' }}
          schema={schema}
          submitLabel={t('forgot.submit')}
          onSubmit={ask}
        >
          <TextField name="email" label={t('signIn.email')} type="email" autoComplete="username" autoFocus />
        </StepForm>
      )}
    </SignInLayout>
  );
}

export function ForgotPasswordPage() {
  const [send] = useRequestPasswordResetMutation();
  return <AskForLink kind="forgot" command="reset-password" send={send} />;
}

export function TokenLoginPage() {
  const { t } = useTranslation('shell');
  const token = useSearchParams()[0].get('token');
  const [send] = useRequestLoginLinkMutation();
  const [login, { isError }] = useLoginWithTokenMutation();
  const finish = useFinishSignIn();
  if (!token) return <AskForLink kind="tokenLogin" command="login-link" send={send} />;

  // It waits for a click, or a mail scanner that opened the link would use it up.
  return (
    <SignInLayout
      title={t('tokenLogin.title')}
      description={t('tokenLogin.ready')}
      alternative={isError ? { label: t('forgot.again'), to: '/token-login' } : undefined}
    >
      <StepForm
        initialValues={{}}
        submitLabel={t('signIn.title')}
        onSubmit={() =>
          login({ body: { data: { token } } })
            .unwrap()
            .then(finish)
        }
      />
    </SignInLayout>
  );
}
