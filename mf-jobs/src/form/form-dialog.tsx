import { Alert, Button, Dialog } from '@kerbside/ui';
import { useFormikContext } from 'formik';
import { type ComponentProps, useEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';

type FormDialogProps = Omit<ComponentProps<typeof Dialog>, 'actions' | 'onSubmit'> & {
  /** Without one the form can only be read. */
  submitLabel: string | undefined;
};

/** The dialog round the Formik form above it. */
export function FormDialog({ submitLabel, children, ...dialog }: FormDialogProps) {
  const { t } = useTranslation('mf-jobs');
  const { status, isSubmitting, submitCount, handleSubmit } = useFormikContext();
  const body = useRef<HTMLDivElement>(null);

  // The form may be longer than the screen, so a refused save goes to its cause.
  useEffect(() => {
    if (submitCount === 0 || isSubmitting) return;
    const invalid = body.current?.querySelector<HTMLElement>('[aria-invalid=true]');
    (invalid ?? body.current?.querySelector('[role=alert]'))?.scrollIntoView({ block: 'center' });
    invalid?.focus();
  }, [submitCount, isSubmitting]);

  return (
    <Dialog
      {...dialog}
      onSubmit={submitLabel ? handleSubmit : undefined}
      actions={
        submitLabel && (
          <>
            <Button onClick={dialog.onClose}>{t('form.cancel')}</Button>
            <Button type="submit" variant="contained" loading={isSubmitting}>
              {submitLabel}
            </Button>
          </>
        )
      }
    >
      <div ref={body}>
        {status && (
          <Alert severity="error" sx={{ mb: 2 }}>
            {status}
          </Alert>
        )}
        {children}
      </div>
    </Dialog>
  );
}
