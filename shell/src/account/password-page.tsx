import { Box, useToast } from '@kerbside/ui';
import { useTranslation } from 'react-i18next';
import { object } from 'yup';
import { useGetOwnUserQuery, useUpdateOwnUserMutation } from '../generated/endpoints';
import { NewPasswordFields } from '../sign-in/credential-fields';
import { newPasswordRules } from '../sign-in/field-rules';
import { StepForm } from '../sign-in/step-form';
import { AccountPage, AccountSection } from './account-page';
import { CurrentPasswordField, currentPasswordRule } from './sensitive-dialog';

export function PasswordPage() {
  const { t } = useTranslation('shell');
  const toast = useToast();
  const [update] = useUpdateOwnUserMutation();
  const query = useGetOwnUserQuery();
  return (
    <AccountPage query={query}>
      {(user) => {
        const action = t(user.has_password ? 'password.change' : 'password.set');
        return (
          <AccountSection title={action} description={t('password.description')}>
            <Box sx={{ maxWidth: 400 }}>
              <StepForm
                initialValues={{ current_password: '', password: '', repeated: '' }}
                schema={object({
                  current_password: currentPasswordRule(t, user),
                  ...newPasswordRules(t, user.password_strength),
                })}
                submitLabel={action}
                isCompact
                onSubmit={async ({ current_password, password }, form) => {
                  await update({ body: { data: { current_password, password } } }).unwrap();
                  form.resetForm();
                  toast({ message: t('password.changed') });
                }}
              >
                <CurrentPasswordField user={user} />
                <NewPasswordFields strength={user.password_strength} />
              </StepForm>
            </Box>
          </AccountSection>
        );
      }}
    </AccountPage>
  );
}
