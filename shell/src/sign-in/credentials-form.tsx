import { startSession } from '@kerbside/api';
import { showFormErrors } from '@kerbside/platform';
import { Alert, Button, Stack } from '@kerbside/ui';
import { Form, Formik, type FormikValues } from 'formik';
import type { ReactNode } from 'react';
import type { Schema } from 'yup';

interface CredentialsFormProps<Values> {
  initialValues: Values;
  schema: Schema;
  submitLabel: string;
  requestToken(values: Values): Promise<string>;
  children: ReactNode;
}

/** A form whose success is a session. */
export function CredentialsForm<Values extends FormikValues>({
  initialValues,
  schema,
  submitLabel,
  requestToken,
  children,
}: CredentialsFormProps<Values>) {
  return (
    <Formik
      initialValues={initialValues}
      validationSchema={schema}
      // An error that appeared on leaving a field would move the link or button being clicked.
      validateOnBlur={false}
      onSubmit={(values, form) => {
        form.setStatus(undefined);
        return requestToken(values).then(startSession, (error) => showFormErrors(error, values, form));
      }}
    >
      {({ status, isSubmitting }) => (
        <Form noValidate>
          <Stack sx={{ gap: 2 }}>
            {status && <Alert severity="error">{status}</Alert>}
            {children}
            <Button type="submit" variant="contained" size="large" loading={isSubmitting} sx={{ mt: 1 }}>
              {submitLabel}
            </Button>
          </Stack>
        </Form>
      )}
    </Formik>
  );
}
