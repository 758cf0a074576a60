import { isStrongPassword } from '@kerbside/domain/accounts/password';
import { isEmail } from '@kerbside/domain/fields/check-field';
import { Alert, Box, PasswordField, SelectField, TextField } from '@kerbside/ui';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { object, string } from 'yup';
import { useGetInstallationQuery, useSignUpMutation } from '../generated/endpoints';
import { CredentialsForm } from './credentials-form';
import { listPlaces } from './places';
import { SignInLayout } from './sign-in-layout';

export function RegisterPage() {
  const { t } = useTranslation('shell');
  const isClosed = useGetInstallationQuery().data?.data.sign_up_open === false;
  return (
    <SignInLayout
      title={t('register.title')}
      description={t('register.description')}
      alternative={{ question: t('register.haveAccount'), label: t('signIn.title'), to: '/login' }}
    >
      {isClosed ? <Alert severity="info">{t('register.closed')}</Alert> : <RegisterForm />}
    </SignInLayout>
  );
}

const pair = { display: 'grid', gridTemplateColumns: '1fr 1fr', gap: 1.5 };

function RegisterForm() {
  const { t, i18n } = useTranslation('shell');
  const [signUp] = useSignUpMutation();
  const [places] = useState(() => listPlaces(i18n.language));

  const passwordRule = t('domain:password.weak');
  const schema = object({
    first_name: string().trim().required(t('register.enterFirstName')),
    last_name: string().trim().required(t('register.enterLastName')),
    company_name: string().trim(),
    email: string()
      .trim()
      .required(t('signIn.enterEmail'))
      .test('email', t('register.invalidEmail'), (text) => !text || isEmail(text)),
    password: string()
      .required(passwordRule)
      .test('strong', passwordRule, (text = '') => isStrongPassword(text)),
    country: string().required(t('register.chooseCountry')),
    time_zone: string().required(),
  });
  const blank = { first_name: '', last_name: '', company_name: '', email: '', password: '' };

  return (
    <CredentialsForm
      initialValues={{ ...blank, country: places.country, time_zone: places.timeZone }}
      schema={schema}
      submitLabel={t('register.submit')}
      requestToken={async (values) =>
        (await signUp({ body: { data: schema.cast(values) } }).unwrap()).data.token
      }
    >
      <Box sx={pair}>
        <TextField name="first_name" label={t('register.firstName')} autoComplete="given-name" autoFocus />
        <TextField name="last_name" label={t('register.lastName')} autoComplete="family-name" />
      </Box>
      <TextField name="company_name" label={t('register.company')} autoComplete="organization" />
      <TextField name="email" label={t('signIn.email')} type="email" autoComplete="username" />
      <PasswordField
        name="password"
        label={t('signIn.password')}
        hint={passwordRule}
        autoComplete="new-password"
      />
      <Box sx={pair}>
        <SelectField
          name="country"
          label={t('register.country')}
          options={[{ value: '', label: t('register.choose') }, ...places.countries]}
        />
        <SelectField name="time_zone" label={t('register.timeZone')} options={places.timeZones} />
      </Box>
    </CredentialsForm>
  );
}
