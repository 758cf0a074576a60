import { showFormErrors } from '@kerbside/platform';
import { Alert, Box, Button, Dialog, Typography } from '@kerbside/ui';
import { Formik, type FormikValues } from 'formik';
import type { ComponentProps, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

interface FormDialogProps<Values, Reply>
  extends Pick<ComponentProps<typeof Dialog>, 'title' | 'size' | 'onClose'> {
  description?: string;
  confirmLabel: string;
  initialValues: Values;
  save(values: Values): Promise<{ data?: Reply; error?: unknown }>;
  onSaved(reply: Reply): void;
  children?: ReactNode;
}

/** A form that the server judges. It stays open to say why it was refused. */
export function FormDialog<Values extends FormikValues, Reply>(props: FormDialogProps<Values, Reply>) {
  const { title, size = 'small', description, confirmLabel, initialValues, save, onSaved, onClose } = props;
  const { t } = useTranslation('ui');
  return (
    <Formik
      initialValues={initialValues}
      onSubmit={async (values, form) => {
        const { data: reply, error } = await save(values);
        if (reply) onSaved(reply);
        else showFormErrors(error, values, form);
      }}
    >
      {({ handleSubmit, isSubmitting, status }) => (
        <Dialog
          {...{ title, size, onClose }}
          onSubmit={handleSubmit}
          actions={
            <>
              <Button onClick={onClose}>{t('cancel')}</Button>
              <Button type="submit" variant="contained" loading={isSubmitting}>
                {confirmLabel}
              </Button>
            </>
          }
        >
          <Box sx={{ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: 2 }}>
            {status && <Alert severity="error">{status}</Alert>}
            {description && <Typography>{description}</Typography>}
            {props.children}
          </Box>
        </Dialog>
      )}
    </Formik>
  );
}
