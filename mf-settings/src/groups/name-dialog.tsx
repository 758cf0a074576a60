import { showFormErrors } from '@kerbside/platform';
import { Alert, Button, Dialog, TextField } from '@kerbside/ui';
import { Formik } from 'formik';
import type { TFunction } from 'i18next';
import { useTranslation } from 'react-i18next';
import { object, string } from 'yup';

export const nameSchema = (t: TFunction) =>
  object({
    name: string()
      .trim()
      .required(t('domain:problems.blank', { label: t('groups.fields.name') })),
  });

interface NameDialogProps {
  title: string;
  confirmLabel: string;
  name?: string;
  /** Return the mutation's result. */
  onSave(name: string): Promise<{ error?: unknown }>;
  onClose(): void;
}

export function NameDialog({ title, confirmLabel, name = '', onSave, onClose }: NameDialogProps) {
  const { t } = useTranslation('mf-settings');
  return (
    <Formik
      initialValues={{ name }}
      validationSchema={nameSchema(t)}
      validateOnBlur={false}
      onSubmit={async (values, form) => {
        const { error } = await onSave(values.name);
        if (error) showFormErrors(error, values, form);
        else onClose();
      }}
    >
      {({ handleSubmit, isSubmitting, status }) => (
        <Dialog
          title={title}
          size="small"
          onClose={onClose}
          onSubmit={handleSubmit}
          actions={
            <>
              <Button onClick={onClose}>{t('ui:cancel')}</Button>
              <Button type="submit" variant="contained" loading={isSubmitting}>
                {confirmLabel}
              </Button>
            </>
          }
        >
          {status && (
            <Alert severity="error" sx={{ mb: 2 }}>
              {status}
            </Alert>
          )}
          <TextField name="name" label={t('groups.fields.name')} required autoFocus autoComplete="off" />
        </Dialog>
      )}
    </Formik>
  );
}
