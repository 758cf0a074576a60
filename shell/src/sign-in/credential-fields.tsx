import { type PasswordStrength, passwordRuleKey } from '@kerbside/domain/accounts/password';
import { PasswordField, TextField } from '@kerbside/ui';
import { useTranslation } from 'react-i18next';

/** Tells a password manager whose password the form is about. */
export function HiddenUsername({ email }: { email: string }) {
  return <input type="email" autoComplete="username" value={email} readOnly hidden />;
}

export function NewPasswordFields({
  strength,
  autoFocus,
}: {
  strength: PasswordStrength;
  autoFocus?: boolean;
}) {
  const { t } = useTranslation('shell');
  return (
    <>
      <PasswordField
        name="password"
        label={t('password.new')}
        hint={t(passwordRuleKey(strength))}
        autoComplete="new-password"
        autoFocus={autoFocus}
      />
      <PasswordField name="repeated" label={t('password.repeat')} autoComplete="new-password" />
    </>
  );
}

const verbatim = { autoCapitalize: 'none', spellCheck: false };

export function CodeField(props: { label?: string; hint?: string; autoFocus?: boolean }) {
  const { t } = useTranslation('shell');
  return (
    <TextField
      name="code"
      label={t('mfa.code')}
      autoComplete="one-time-code"
      inputProps={verbatim}
      mono
      {...props}
    />
  );
}
