import type { RuleProblem } from '@kerbside/domain/pricing/check-rules';
import { errorMessage, LeaveQuestion, showFormErrors, useLeaveGuard, usePageTitle } from '@kerbside/platform';
import {
  Alert,
  Box,
  Button,
  ConfirmDialog,
  color,
  hairline,
  PageHeader,
  pageGutter,
  useToast,
} from '@kerbside/ui';
import { Form, FormikProvider, type FormikValues, setIn, setNestedObjectValues, useFormik } from 'formik';
import { Copy, FlaskConical, Trash2 } from 'lucide-react';
import { type ReactNode, useEffect, useId, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Section } from './form-parts';
import { TrialDialog, type UseTrial } from './trial-dialog';
import type { RuleBook } from './use-rule-book';

type Request<Argument> = (argument: Argument) => Promise<{ error?: unknown }>;

/** What the page gives the editor of any kind of rule. */
export interface EditorProps<Rule> {
  book: RuleBook;
  /** The one being changed; absent for a new one. */
  rule?: Rule;
  /** What the form starts with: that rule, or one that is being copied. */
  model?: Rule;
  onCopy(): void;
  onClose(): void;
}

interface RuleEditorProps<Values, Fields>
  extends Omit<EditorProps<{ id: string; name: string; version: number }>, 'book' | 'model'> {
  kind: 'cards' | 'modifiers' | 'tables';
  initialValues: Values;
  read(values: Values): Fields;
  check(fields: Fields): RuleProblem[];
  create: Request<{ body: { data: Fields } }>;
  update: Request<{ id: string; body: { data: Fields & { version?: number } } }>;
  remove: Request<{ id: string }>;
  useTrial: UseTrial<Fields>;
  /** Beside the form. It is given what is typed, or null while that is not yet a rule. */
  preview(fields: Fields | null): ReactNode;
  children: ReactNode;
}

const columns = {
  display: 'grid',
  gridTemplateColumns: { xs: 'minmax(0, 1fr)', md: 'minmax(0, 1fr) 340px', xl: 'minmax(0, 720px) 400px' },
  alignContent: 'start',
  alignItems: 'start',
  flex: 1,
  minHeight: 0,
  columnGap: 4,
  px: pageGutter,
  pb: 3,
  overflowY: 'auto',
  position: 'relative',
  borderTop: hairline,
} as const;

const aside = {
  position: { md: 'sticky' },
  top: 20,
  mt: { md: 2.5 },
  px: 2,
  border: hairline,
  borderRadius: '10px',
  backgroundColor: color.canvas,
} as const;

/** The form of a card, a modifier or a lookup table, beside what it would charge. */
export function RuleEditor<Values extends FormikValues, Fields extends { name: string }>(
  props: RuleEditorProps<Values, Fields>,
) {
  const { kind, rule, read, check, onClose } = props;
  const { t } = useTranslation('mf-billing-rates');
  const toast = useToast();
  const formId = useId();
  // As it was opened: a change that arrives meanwhile must not be saved over.
  const [{ initialValues, version }] = useState({
    initialValues: props.initialValues,
    version: rule?.version,
  });
  const [trying, setTrying] = useState<Fields>();
  const [deletion, setDeletion] = useState<{ state: 'asked' | 'sent'; error?: string }>();
  const title = rule?.name ?? t(`rates.${kind}.add`);
  usePageTitle(title);

  const form = useFormik({
    initialValues,
    validate: (values) =>
      check(read(values)).reduce(
        (errors, { field, key, params }) => setIn(errors, field, t(key, { ...params })),
        {},
      ),
    async onSubmit(values, helpers) {
      const data = read(values);
      const { error } = await (rule
        ? props.update({ id: rule.id, body: { data: { ...data, version } } })
        : props.create({ body: { data } }));
      if (error) return showFormErrors(error, values, helpers);
      toast({ message: t('rates.editor.saved', { name: data.name }) });
      onClose();
    },
  });
  // Closing changes the address, which is what the guard watches.
  const guard = useLeaveGuard(form.dirty && !form.isSubmitting && deletion?.state !== 'sent', () => {});

  const typed = read(form.values);
  const named = { ...typed, name: typed.name || title };
  const fields = check(named).length === 0 ? named : null;
  const isRefused = form.submitCount > 0 && !form.isValid;

  // The field at fault may be below the fold.
  const { submitCount, isSubmitting } = form;
  useEffect(() => {
    if (submitCount === 0 || isSubmitting) return;
    const field = document.getElementById(formId)?.querySelector<HTMLElement>('[aria-invalid=true]');
    field?.focus();
    field?.scrollIntoView({ block: 'center' });
  }, [submitCount, isSubmitting, formId]);

  function tryOut() {
    if (fields) setTrying(fields);
    else void form.setTouched(setNestedObjectValues(form.values, true));
  }

  async function remove(id: string) {
    setDeletion({ state: 'sent' });
    const { error } = await props.remove({ id });
    if (error) setDeletion({ state: 'asked', error: errorMessage(error) });
    else onClose();
  }

  const actions = (
    <>
      {rule && (
        <>
          <Button color="error" startIcon={<Trash2 />} onClick={() => setDeletion({ state: 'asked' })}>
            {t('rates.editor.delete')}
          </Button>
          <Button startIcon={<Copy />} onClick={props.onCopy}>
            {t('rates.editor.copy')}
          </Button>
        </>
      )}
      <Button onClick={onClose}>{t('ui:cancel')}</Button>
      <Button type="submit" form={formId} variant="contained" loading={form.isSubmitting}>
        {t('rates.editor.save')}
      </Button>
    </>
  );

  return (
    <>
      <PageHeader title={title} actions={actions} />
      {(form.status || isRefused) && (
        <Alert severity="error" sx={{ mx: pageGutter, mb: 1.5 }}>
          {form.status ?? t('platform:settings.hasErrors')}
        </Alert>
      )}
      <Box sx={columns}>
        <FormikProvider value={form}>
          <Form id={formId} noValidate>
            {props.children}
          </Form>
        </FormikProvider>
        <Box sx={aside}>
          {props.preview(fields)}
          <Section title={t('rates.trial.heading')} description={t('rates.trial.description')}>
            <Button startIcon={<FlaskConical />} onClick={tryOut} sx={{ justifySelf: 'start' }}>
              {t('rates.trial.start')}
            </Button>
          </Section>
        </Box>
      </Box>
      {trying && (
        <TrialDialog
          id={rule?.id}
          fields={trying}
          useTrial={props.useTrial}
          onClose={() => setTrying(undefined)}
        />
      )}
      {rule && deletion && (
        <ConfirmDialog
          title={t('rates.editor.deleteTitle', { name: rule.name })}
          confirmLabel={t('rates.editor.delete')}
          isDestructive
          isBusy={deletion.state === 'sent'}
          error={deletion.error}
          onConfirm={() => remove(rule.id)}
          onClose={() => setDeletion(undefined)}
        >
          {t(`rates.${kind}.deletion`)}
        </ConfirmDialog>
      )}
      <LeaveQuestion guard={guard} />
    </>
  );
}
