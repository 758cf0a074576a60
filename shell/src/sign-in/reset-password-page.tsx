import { refreshSession, signOut, useSessionState } from '@kerbside/api';
import { errorMessage } from '@kerbside/platform';
import { Alert, LoadingState, useToast } from '@kerbside/ui';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate, useParams } from 'react-router-dom';
import { object } from 'yup';
import { useCheckPasswordResetQuery, useResetPasswordMutation } from '../generated/endpoints';
import { HiddenUsername, NewPasswordFields } from './credential-fields';
import { newPasswordRules } from './field-rules';
import { SignInLayout } from './sign-in-layout';
import { StepForm } from './step-form';

export function ResetPasswordPage() {
  const { t } = useTranslation('shell');
  const { token = '' } = useParams();
  const [isUsed, setUsed] = useState(false);
  const { currentData, error } = useCheckPasswordResetQuery({ body: { data: { token } } }, { skip: isUsed });
  const [reset] = useResetPasswordMutation();
  const navigate = useNavigate();
  const toast = useToast();
  const isSignedIn = useSessionState() === 'active';
  const account = currentData?.data;

  async function save({ password }: { password: string; repeated: string }) {
    await reset({ body: { data: { token, password } } }).unwrap();
    setUsed(true);
    if (isSignedIn) await signOut().catch(refreshSession);
    toast({ message: t('reset.done') });
    await navigate('/login', { replace: true });
  }

  return (
    <SignInLayout
      title={t('reset.title')}
      description={account ? t('reset.description', { email: account.email }) : ''}
      alternative={error ? { label: t('forgot.again'), to: '/forgot-password' } : undefined}
    >
      {error && <Alert severity="error">{errorMessage(error)}</Alert>}
      {!error && !account && <LoadingState rows={2} />}
      {account && (
        <StepForm
          initialValues={{ password: '', repeated: '' }}
          schema={object(newPasswordRules(t, account.password_strength))}
          submitLabel={t('reset.submit')}
          onSubmit={save}
        >
          <HiddenUsername email={account.email} />
          <NewPasswordFields strength={account.password_strength} autoFocus />
        </StepForm>
      )}
    </SignInLayout>
  );
}
