import { findDuplicate } from '@kerbside/domain/pricing/check-rules';
import { isForEveryJob } from '@kerbside/domain/pricing/price-period';
import {
  CARD_CALCULATIONS,
  FEE_STRUCTURES,
  foldText,
  ITEM_TYPES,
  VARIABLES,
} from '@kerbside/domain/pricing/rate-card';
import { useGroupList, useProfile } from '@kerbside/platform';
import { Alert, NumberField, RadioGroupField, SelectField, SwitchField, TextField } from '@kerbside/ui';
import { MultiSelectField } from '@kerbside/ui/list-fields';
import { useFormikContext } from 'formik';
import { useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { useModifierText } from '../modifiers/use-modifier-text';
import { FieldRow, Section } from '../rules/form-parts';
import { MeasureFields } from '../rules/measure-fields';
import { useChoices } from '../rules/use-choices';
import type { RuleBook } from '../rules/use-rule-book';
import { type CardValues, hasRanges } from './card-values';
import { RangeFields } from './range-fields';

function AboutSection({ book, id }: { book: RuleBook; id: string | undefined }) {
  const { t } = useTranslation('mf-billing-rates');
  const { values, initialValues } = useFormikContext<CardValues>();
  const groups = useGroupList();
  const itemTypes = new Set([...ITEM_TYPES, initialValues.item_type].filter(Boolean));
  const rivals = book.cards.filter(
    (card) =>
      card.id !== id &&
      foldText(card.item_type ?? '') === foldText(values.item_type) &&
      card.group_ids.some((groupId) => values.group_ids.includes(groupId)),
  );
  return (
    <Section title={t('rates.sections.card')}>
      <FieldRow least={240}>
        <TextField name="name" label={t('rates.fields.name')} required autoFocus={!id} autoComplete="off" />
        <SelectField
          name="item_type"
          label={t('domain:fields.item_type')}
          options={[
            { value: '', label: t('rates.anyItemType') },
            ...[...itemTypes].map((value) => ({ value, label: value })),
          ]}
        />
      </FieldRow>
      <MultiSelectField
        name="group_ids"
        label={t('rates.columns.groups')}
        hint={groups.error ?? t('rates.hints.groups')}
        options={groups.options}
      />
      {rivals.map((card) => (
        <Alert key={card.id} severity="info">
          {t('rates.cards.replaces', {
            name: card.name,
            groups: groups.entries
              .filter((group) => card.group_ids.includes(group.id) && values.group_ids.includes(group.id))
              .map(({ name }) => name),
          })}
        </Alert>
      ))}
    </Section>
  );
}

function PriceSection() {
  const { t } = useTranslation('mf-billing-rates');
  const choices = useChoices();
  const { currency } = useProfile().current_organization;
  const { values, setFieldValue } = useFormikContext<CardValues>();
  const isFlat = values.fee_structure === 'flat_fee';
  const countsJobs = values.scale.variable === 'job_count';
  const mustBeSummed = countsJobs && values.calculation !== 'per_period';
  useEffect(() => {
    if (mustBeSummed) void setFieldValue('calculation', 'per_period');
  }, [mustBeSummed, setFieldValue]);

  return (
    <Section title={t('rates.sections.price')}>
      <RadioGroupField
        name="fee_structure"
        label={t('rates.columns.fee_structure')}
        inline
        options={choices('feeStructures', FEE_STRUCTURES)}
      />
      <FieldRow>
        <NumberField
          name="base_price"
          label={t('rates.fields.base_price')}
          hint={hasRanges(values) && t('rates.hints.base_price')}
          endAdornment={currency}
        />
      </FieldRow>
      {isFlat && <SwitchField name="has_bands" label={t('rates.fields.has_bands')} />}
      {hasRanges(values) && (
        <>
          <MeasureFields name="scale" variables={VARIABLES} />
          <RadioGroupField
            name="calculation"
            label={t('rates.columns.calculation')}
            inline
            disabled={countsJobs}
            options={choices('calculations', CARD_CALCULATIONS)}
          />
          {!isFlat && (
            <RadioGroupField
              name="scale.method"
              label={t('rates.fields.method')}
              options={choices('methods', ['graduated', 'volume'], { hints: true })}
            />
          )}
          <RangeFields />
        </>
      )}
    </Section>
  );
}

function ModifiersSection({ book }: { book: RuleBook }) {
  const { t } = useTranslation('mf-billing-rates');
  const { values } = useFormikContext<CardValues>();
  const modifierText = useModifierText(book.tables);
  const chosen = book.modifiers.filter(({ id }) => values.modifier_ids.includes(id));
  const twins = chosen.filter((modifier) => findDuplicate(modifier, chosen));
  const isSummed = hasRanges(values) && values.calculation === 'per_period';
  const partial = chosen.filter(
    (modifier) =>
      modifier.granularity === 'per_job' && modifier.calculation !== 'amount' && !isForEveryJob(modifier),
  );
  const names = (modifiers: typeof chosen) => ({ names: modifiers.map(({ name }) => name) });

  return (
    <Section title={t('rates.modifiers.title')}>
      <MultiSelectField
        name="modifier_ids"
        label={t('rates.fields.modifier_ids')}
        hideLabel
        hint={t(book.modifiers.length > 0 ? 'rates.hints.modifiers' : 'rates.hints.noModifiers')}
        options={book.modifiers.map((modifier) => ({
          value: modifier.id,
          label: `${modifier.name}: ${modifierText.effect(modifier)}`,
        }))}
      />
      {twins.length > 0 && <Alert severity="warning">{t('rates.cards.twins', names(twins))}</Alert>}
      {isSummed && partial.length > 0 && (
        <Alert severity="warning">{t('rates.cards.notOnSum', names(partial))}</Alert>
      )}
    </Section>
  );
}

function TermsSection() {
  const { t } = useTranslation('mf-billing-rates');
  const { currency } = useProfile().current_organization;
  const { values } = useFormikContext<CardValues>();
  const calculation = hasRanges(values) ? values.calculation : 'per_job';
  return (
    <Section title={t('rates.sections.terms')}>
      <FieldRow>
        <NumberField
          name="minimum_charge"
          label={t('rates.fields.minimum_charge')}
          hint={t(`rates.hints.minimum.${calculation}`)}
          endAdornment={currency}
        />
        <NumberField
          name="failed_percent"
          label={t('rates.fields.failed_percent')}
          hint={t('rates.hints.failed_percent')}
          endAdornment="%"
        />
      </FieldRow>
      <SwitchField name="has_cod" label={t('rates.fields.has_cod')} hint={t('rates.hints.has_cod')} />
      {values.has_cod && (
        <FieldRow>
          <NumberField name="cod.percent" label={t('rates.fields.cod_percent')} required endAdornment="%" />
          <NumberField name="cod.minimum" label={t('rates.fields.cod_minimum')} endAdornment={currency} />
        </FieldRow>
      )}
    </Section>
  );
}

export function CardFields({ book, id }: { book: RuleBook; id: string | undefined }) {
  return (
    <>
      <AboutSection book={book} id={id} />
      <PriceSection />
      <ModifiersSection book={book} />
      <TermsSection />
    </>
  );
}
