import { Box, color, Typography } from '@kerbside/ui';
import { useTranslation } from 'react-i18next';
import { Navigate, useLocation } from 'react-router-dom';
import { object } from 'yup';
import { type Tokens, useRemoveLostMfaMutation, useVerifyMfaMutation } from '../generated/endpoints';
import { CodeField } from './credential-fields';
import { codeRule } from './field-rules';
import { SignInLayout } from './sign-in-layout';
import { StepForm } from './step-form';
import { StepLink } from './step-link';
import { useFinishSignIn } from './use-finish-sign-in';

interface SecondStepProps {
  kind: 'mfa' | 'removeMfa';
  otherPath: string;
  send(request: { body: { data: { token: string; code: string } } }): { unwrap(): Promise<Tokens> };
}

function SecondStep({ kind, otherPath, send }: SecondStepProps) {
  const { t } = useTranslation('shell');
  const token: string | undefined = useLocation().state?.mfaToken;
  const finish = useFinishSignIn();
  if (!token) return <Navigate to="/login" replace />;

  return (
    <SignInLayout title={t(`${kind}.title`)} description={t(`${kind}.description`)}>
      <StepForm
        initialValues={{ code: '' }}
        schema={object({ code: codeRule(t) })}
        submitLabel={t(`${kind}.submit`)}
        onSubmit={({ code }) =>
          send({ body: { data: { token, code } } })
            .unwrap()
            .then(finish)
        }
      >
        <CodeField label={t(`${kind}.code`)} autoFocus />
      </StepForm>
      <Box sx={{ display: 'flex', flexWrap: 'wrap', justifyContent: 'space-between', gap: 1, mt: 2 }}>
        <StepLink to={otherPath}>{t(`${kind}.other`)}</StepLink>
        <StepLink to="/login">{t('signIn.back')}</StepLink>
      </Box>
      {kind === 'removeMfa' && (
        <Typography variant="body2" sx={{ mt: 3, color: color.textSecondary }}>
          {t('removeMfa.noCodes')}
        </Typography>
      )}
    </SignInLayout>
  );
}

export function MfaPage() {
  return <SecondStep kind="mfa" otherPath="/remove-mfa" send={useVerifyMfaMutation()[0]} />;
}

export function RemoveMfaPage() {
  return <SecondStep kind="removeMfa" otherPath="/mfa" send={useRemoveLostMfaMutation()[0]} />;
}
