// By the package's name, so that a remote that bundles this file still gets the shell's copies.
import { LeaveQuestion, showFormErrors, useLeaveGuard } from '@kerbside/platform';
import { Alert, Box, Button, color, hairline, Typography, useToast } from '@kerbside/ui';
import { Form, Formik, type FormikValues, useFormikContext } from 'formik';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';

interface SettingsFormProps<Values> {
  /** Read once, so that a refetch never overwrites typing. Give the form a `key` to start again. */
  initialValues: Values;
  /** A Yup schema. */
  validationSchema?: object;
  /** For rules that are shared with the server, and so are not a Yup schema. */
  validate?(values: Values): object;
  /** Return the mutation's result. `changed` has only the top-level keys that differ. */
  onSave(values: Values, changed: Partial<Values>): Promise<{ error?: unknown }>;
  /** In place of the wording for settings. */
  savedMessage?: string;
  onSaved?(): void;
  /** Leaves out the form element, for a page whose preview has forms of its own. Enter then saves nothing. */
  holdsForms?: boolean;
  children: ReactNode;
}

function changedKeys<Values extends FormikValues>(before: Values, after: Values): Partial<Values> {
  const differing = Object.entries(after).filter(
    ([key, value]) => JSON.stringify(value) !== JSON.stringify(before[key]),
  );
  return Object.fromEntries(differing) as Partial<Values>;
}

/** A page's fields, with a bar to save them and a question before they are left unsaved. */
export function SettingsForm<Values extends FormikValues>(props: SettingsFormProps<Values>) {
  const { t } = useTranslation('platform');
  const toast = useToast();
  const [saved, setSaved] = useState(props.initialValues);
  const content = (
    <>
      {props.children}
      <SaveBar isInForm={!props.holdsForms} />
    </>
  );
  return (
    <Formik
      initialValues={saved}
      validationSchema={props.validationSchema}
      validate={props.validate}
      onSubmit={async (values, form) => {
        const { error } = await props.onSave(values, changedKeys(saved, values));
        if (error) return showFormErrors(error, values, form);
        setSaved(values);
        form.resetForm({ values });
        toast({ message: props.savedMessage ?? t('settings.saved') });
        props.onSaved?.();
      }}
    >
      {props.holdsForms ? content : <Form noValidate>{content}</Form>}
    </Formik>
  );
}

function SaveBar({ isInForm }: { isInForm: boolean }) {
  const { t } = useTranslation('platform');
  const { dirty, isSubmitting, isValid, submitCount, status, resetForm, submitForm } = useFormikContext();
  const guard = useLeaveGuard(dirty, resetForm);
  const isRefused = submitCount > 0 && !isValid;
  return (
    <Box
      sx={{ position: 'sticky', bottom: 0, zIndex: 1, py: 1.5, borderTop: hairline, bgcolor: color.surface }}
    >
      {status && (
        <Alert severity="error" sx={{ mb: 1.5 }}>
          {status}
        </Alert>
      )}
      <Box sx={{ display: 'flex', alignItems: 'center', gap: 1 }}>
        <Typography
          role="status"
          variant="body2"
          sx={{ flex: 1, color: isRefused ? color.status.failed.text : color.textSecondary }}
        >
          {dirty && t(isRefused ? 'settings.hasErrors' : 'settings.unsaved')}
        </Typography>
        {dirty && <Button onClick={() => resetForm()}>{t('settings.discard')}</Button>}
        <Button
          {...(isInForm ? { type: 'submit' } : { onClick: submitForm })}
          variant="contained"
          disabled={!dirty}
          loading={isSubmitting}
        >
          {t('settings.save')}
        </Button>
      </Box>
      <LeaveQuestion guard={guard} />
    </Box>
  );
}
