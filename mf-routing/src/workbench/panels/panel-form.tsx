import { showFormErrors } from '@kerbside/platform';
import { Alert, Box, Button, color, Typography, useToast } from '@kerbside/ui';
import { type FormikErrors, FormikProvider, type FormikValues, useFormik } from 'formik';
import { type ReactNode, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { stack } from '../../forms/form-parts';
import { withFlatFields } from '../../forms/use-create-plan';
import type { PlanEdits } from '../../plan/use-plan-writes';
import { useBench } from '../bench-context';

interface PanelFormProps<Values> {
  initialValues: Values;
  validate(values: Values): FormikErrors<Values>;
  /** Saves what is not the plan's own, and answers the plan's part. */
  toEdits(values: Values): PlanEdits | Promise<PlanEdits>;
  hint: string;
  children: ReactNode;
}

/** An edit panel's form, which either times the routes again as they are or optimises them. */
export function PanelForm<Values extends FormikValues>({
  initialValues,
  validate,
  toEdits,
  hint,
  children,
}: PanelFormProps<Values>) {
  const { t } = useTranslation('mf-routing');
  const toast = useToast();
  const { writes, dispatch, canEdit } = useBench();
  const chosen = useRef<'save' | 'optimise'>('save');
  const form = useFormik({
    initialValues,
    validate,
    validateOnBlur: false,
    async onSubmit(values, helpers) {
      helpers.setStatus(undefined);
      try {
        await writes[chosen.current](await toEdits(values));
        if (chosen.current === 'save') toast({ message: t('bench.saved') });
        dispatch({ type: 'panelClosed' });
      } catch (error) {
        showFormErrors(withFlatFields(error), values, helpers);
      }
    },
  });
  const button = (task: typeof chosen.current) =>
    ({
      type: 'submit',
      disabled: !canEdit || form.isSubmitting,
      loading: form.isSubmitting && chosen.current === task,
      onClick() {
        chosen.current = task;
      },
    }) as const;

  return (
    <FormikProvider value={form}>
      <Box component="form" noValidate onSubmit={form.handleSubmit} sx={stack}>
        {children}
        {form.status && <Alert severity="error">{form.status}</Alert>}
        <Typography variant="caption" sx={{ color: color.textSecondary }}>
          {hint}
        </Typography>
        <Box sx={{ display: 'flex', justifyContent: 'end', gap: 1 }}>
          <Button {...button('save')}>{t('bench.save')}</Button>
          <Button {...button('optimise')}>{t('bench.panels.saveAndOptimise')}</Button>
        </Box>
      </Box>
    </FormikProvider>
  );
}
