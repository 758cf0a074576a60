import { findDuplicate } from '@kerbside/domain/pricing/check-rules';
import { GRANULARITIES, VARIABLES } from '@kerbside/domain/pricing/rate-card';
import { useProfile } from '@kerbside/platform';
import { Alert, NumberField, RadioGroupField, SelectField, SwitchField, TextField } from '@kerbside/ui';
import { TagsField } from '@kerbside/ui/list-fields';
import { useFormikContext } from 'formik';
import { useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { FieldRow, Section } from '../rules/form-parts';
import { MeasureFields } from '../rules/measure-fields';
import { useChoices } from '../rules/use-choices';
import type { RuleBook } from '../rules/use-rule-book';
import { CALCULATIONS_OF, type ModifierValues, readModifier } from './modifier-values';

const JOB_VARIABLES = VARIABLES.filter((variable) => variable !== 'job_count');

export function ModifierFields({ book, id }: { book: RuleBook; id: string | undefined }) {
  const { t } = useTranslation('mf-billing-rates');
  const choices = useChoices();
  const { currency } = useProfile().current_organization;
  const { values, setFieldValue } = useFormikContext<ModifierValues>();
  const { granularity, calculation } = values;
  const modifier = { ...readModifier(values), id: id ?? '' };
  const duplicate = findDuplicate(modifier, book.modifiers);
  const isOfJobs = granularity !== 'per_period';
  const unit = t(`rates.units.${modifier.measure?.unit ?? 'jobs'}`);

  const calculations: readonly string[] = CALCULATIONS_OF[granularity];
  const isStray = !calculations.includes(calculation);
  useEffect(() => {
    if (isStray) void setFieldValue('calculation', 'amount');
  }, [isStray, setFieldValue]);

  return (
    <>
      <Section title={t('rates.sections.modifier')}>
        <TextField name="name" label={t('rates.fields.name')} required autoFocus={!id} autoComplete="off" />
        <RadioGroupField
          name="granularity"
          label={t('rates.fields.granularity')}
          options={choices('granularities', GRANULARITIES, { hints: true })}
        />
        {granularity === 'per_unit' && <MeasureFields name="measure" variables={JOB_VARIABLES} />}
        <FieldRow>
          <SelectField
            name="calculation"
            label={t('rates.columns.calculation')}
            hint={t(`rates.modifierCalculationsHints.${calculation}`)}
            options={choices('modifierCalculations', calculations)}
          />
          {isOfJobs && (
            <SelectField
              name="lookup_table_id"
              label={t('rates.fields.lookup_table_id')}
              options={[
                { value: '', label: t('rates.modifiers.noTable') },
                ...book.tables.map((table) => ({ value: table.id, label: table.name })),
              ]}
            />
          )}
          {!modifier.lookup_table_id && (
            <NumberField
              name="value"
              label={t(`rates.modifierCalculations.${calculation}`)}
              hint={t(`rates.hints.discount.${calculation}`)}
              required
              // A phone's decimal keypad has no minus.
              inputProps={{ inputMode: 'text' }}
              endAdornment={{ amount: currency, percentage: '%', multiplier: '×' }[calculation]}
            />
          )}
        </FieldRow>
        {duplicate && (
          <Alert severity="warning">{t('rates.modifiers.duplicate', { name: duplicate.name })}</Alert>
        )}
      </Section>

      <Section title={t('rates.sections.when')}>
        {isOfJobs && <TagsField name="tags" label={t('domain:fields.tags')} hint={t('rates.hints.tags')} />}
        <SwitchField name="has_range" label={t(`rates.fields.has_range.${granularity}`)} />
        {values.has_range && granularity === 'per_job' && (
          <MeasureFields name="measure" variables={JOB_VARIABLES} />
        )}
        {values.has_range && (
          <FieldRow>
            <NumberField name="range.min" label={t('rates.ranges.min', { unit })} />
            <NumberField
              name="range.max"
              label={t('rates.ranges.max', { unit })}
              placeholder={t('rates.ranges.open')}
            />
          </FieldRow>
        )}
      </Section>
    </>
  );
}
