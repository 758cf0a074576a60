import { isEmail } from '@kerbside/domain/fields/check-field';
import { showFormErrors } from '@kerbside/platform';
import { Alert, Box, Button, Dialog, TextField } from '@kerbside/ui';
import { Formik } from 'formik';
import { useTranslation } from 'react-i18next';
import { string } from 'yup';
import { type InviteUserApiResponse, useInviteUserMutation } from '../generated/endpoints';
import { twoColumns } from '../organisation/regional-fields';
import { AccessFields } from './access-fields';
import { accessSchema, startingAccess } from './access-values';

interface InviteDialogProps {
  onSent(reply: InviteUserApiResponse): void;
  onClose(): void;
}

export function InviteDialog({ onSent, onClose }: InviteDialogProps) {
  const { t } = useTranslation('mf-settings');
  const [invite] = useInviteUserMutation();
  const labels = { name: t('users.columns.name'), email: t('users.columns.email') };
  const filled = (label: string) => string().trim().required(t('domain:problems.blank', { label }));

  return (
    <Formik
      initialValues={{ name: '', email: '', ...startingAccess }}
      validationSchema={accessSchema(t).shape({
        name: filled(labels.name),
        email: filled(labels.email).test(
          'email',
          t('users.form.invalidEmail'),
          (text) => !text || isEmail(text),
        ),
      })}
      validateOnBlur={false}
      onSubmit={async (values, form) => {
        const { data: reply, error } = await invite({ body: { data: values } });
        if (reply) onSent(reply);
        else showFormErrors(error, values, form);
      }}
    >
      {({ handleSubmit, isSubmitting, status }) => (
        <Dialog
          title={t('users.invite')}
          onClose={onClose}
          onSubmit={handleSubmit}
          actions={
            <>
              <Button onClick={onClose}>{t('ui:cancel')}</Button>
              <Button type="submit" variant="contained" loading={isSubmitting}>
                {t('users.form.send')}
              </Button>
            </>
          }
        >
          <Box sx={{ display: 'grid', gap: 2 }}>
            {status && <Alert severity="error">{status}</Alert>}
            <Box sx={twoColumns}>
              <TextField name="name" label={labels.name} required autoFocus autoComplete="off" />
              <TextField name="email" label={labels.email} type="email" required autoComplete="off" />
            </Box>
            <AccessFields />
          </Box>
        </Dialog>
      )}
    </Formik>
  );
}
