import { isStrongPassword, type PasswordStrength, passwordRuleKey } from '@kerbside/domain/accounts/password';
import { isEmail } from '@kerbside/domain/fields/check-field';
import type { TFunction } from 'i18next';
import { ref, string } from 'yup';

export const emailRule = (t: TFunction) =>
  string()
    .trim()
    .required(t('signIn.enterEmail'))
    .test('email', t('register.invalidEmail'), (text) => !text || isEmail(text));

export const codeRule = (t: TFunction) => string().trim().required(t('mfa.enterCode'));

export function newPasswordRule(t: TFunction, strength?: PasswordStrength) {
  const rule = t(passwordRuleKey(strength));
  return string()
    .required(rule)
    .test('strong', rule, (text = '') => isStrongPassword(text, strength));
}

/** For `NewPasswordFields`. */
export const newPasswordRules = (t: TFunction, strength: PasswordStrength) => ({
  password: newPasswordRule(t, strength),
  repeated: string()
    .required(t('password.identical'))
    .oneOf([ref('password')], t('password.identical')),
});
