import { showFormErrors } from '@kerbside/platform';
import { Alert, Button, Dialog, Stack, TextField } from '@kerbside/ui';
import { Formik } from 'formik';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { object, string } from 'yup';

interface AddressDialogProps {
  title: string;
  label: string;
  hint: string;
  confirmLabel: string;
  address?: string;
  /** Return the mutation's result. */
  onSubmit(address: string): Promise<{ error?: unknown }>;
  onClose(): void;
  /** Under the field. */
  children?: ReactNode;
}

/** Asks for one e-mail address or phone number. */
export function AddressDialog(props: AddressDialogProps) {
  const { title, label, hint, confirmLabel, address = '', onSubmit, onClose, children } = props;
  const { t } = useTranslation('mf-settings');
  return (
    <Formik
      initialValues={{ address }}
      validationSchema={object({ address: string().trim().required(t('domain:problems.blank', { label })) })}
      validateOnBlur={false}
      onSubmit={async (values, form) => {
        form.setStatus(undefined);
        const { error } = await onSubmit(values.address);
        if (error) showFormErrors(error, values, form);
      }}
    >
      {({ handleSubmit, isSubmitting, status }) => (
        <Dialog
          title={title}
          size="small"
          onClose={onClose}
          onSubmit={(event) => {
            // React would also hand it to a settings form that this dialog was opened from.
            event.stopPropagation();
            handleSubmit(event);
          }}
          actions={
            <>
              <Button onClick={onClose}>{t('ui:close')}</Button>
              <Button type="submit" variant="contained" loading={isSubmitting}>
                {confirmLabel}
              </Button>
            </>
          }
        >
          <Stack sx={{ gap: 2 }}>
            <TextField name="address" label={label} hint={hint} required autoFocus autoComplete="off" />
            {status ? <Alert severity="error">{status}</Alert> : children}
          </Stack>
        </Dialog>
      )}
    </Formik>
  );
}
