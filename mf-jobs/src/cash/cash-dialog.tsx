import { checkCashFields } from '@kerbside/domain/cash/cash-fields';
import type { Field } from '@kerbside/domain/fields/field';
import { showFormErrors } from '@kerbside/platform';
import { Alert, Box, Button, Dialog, Typography, useToast } from '@kerbside/ui';
import { Formik } from 'formik';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { CashEntry } from '../generated/endpoints';
import { problemsSchema } from '../validation/problems-schema';
import { useMoney } from './use-money';

interface CashDialogProps<Values> {
  /** Names its button and its toast: `cash.<action>.confirm` and `cash.<action>.done`. */
  action: 'collect' | 'pay' | 'void';
  title: string;
  description: string;
  fields: Record<string, Field>;
  initialValues: Values;
  save(values: Values): Promise<{ data?: { data: CashEntry }; error?: unknown }>;
  onClose(): void;
  children: ReactNode;
}

/** A small form that adds one entry to the cash records. */
export function CashDialog<Values extends Record<string, string>>(props: CashDialogProps<Values>) {
  const { action, title, description, fields, initialValues, save, onClose, children } = props;
  const { t } = useTranslation('mf-jobs');
  const toast = useToast();
  const money = useMoney();

  const schema = problemsSchema((values) =>
    checkCashFields(fields, values, money.currency).problems.map(({ field, key, labelKey, params }) => ({
      field,
      text: t(key, { ...params, label: t(labelKey) }),
    })),
  );

  return (
    <Formik
      initialValues={initialValues}
      validationSchema={schema}
      validateOnBlur={false}
      onSubmit={async (values, form) => {
        const { data: reply, error } = await save(values);
        if (!reply) return showFormErrors(error, values, form);
        const { amount, vehicle_name: name } = reply.data;
        toast({ message: t(`cash.${action}.done`, { amount: money.text(Math.abs(amount)), name }) });
        onClose();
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
              <Button
                type="submit"
                variant="contained"
                color={action === 'void' ? 'error' : 'primary'}
                loading={isSubmitting}
              >
                {t(`cash.${action}.confirm`)}
              </Button>
            </>
          }
        >
          <Box sx={{ display: 'grid', gap: 2 }}>
            {status && <Alert severity="error">{status}</Alert>}
            <Typography>{description}</Typography>
            {children}
          </Box>
        </Dialog>
      )}
    </Formik>
  );
}
