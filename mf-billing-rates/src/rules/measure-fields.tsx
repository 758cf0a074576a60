import { type Measure, UNITS_OF, type Unit, type Variable } from '@kerbside/domain/pricing/rate-card';
import { useProfile } from '@kerbside/platform';
import { NumberField, SelectField } from '@kerbside/ui';
import { useField } from 'formik';
import { useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { FieldRow } from './form-parts';
import { readFigure, readNeededFigure, typedFigure } from './typed-figures';
import { useChoices } from './use-choices';

/** Cubic centimetres to the kilogram, as most carriers have it. */
const USUAL_DIVISOR = 5000;

export interface MeasureValues {
  variable: Variable;
  unit: Unit;
  divisor: string;
  step: string;
}

export function measureValues(measure: Measure | null | undefined, weightUnit: Unit): MeasureValues {
  return {
    variable: measure?.variable ?? 'weight',
    unit: measure?.unit ?? weightUnit,
    divisor: typedFigure(measure?.divisor ?? USUAL_DIVISOR),
    step: typedFigure(measure?.step),
  };
}

export function readMeasure({ variable, unit, divisor, step }: MeasureValues): Measure {
  return {
    variable,
    unit,
    divisor: variable === 'dimensional_weight' ? readNeededFigure(divisor) : null,
    step: variable === 'job_count' ? null : readFigure(step),
  };
}

/** What is measured, in which unit and in what steps. `name` is the path of its `MeasureValues`. */
export function MeasureFields({ name, variables }: { name: string; variables: readonly Variable[] }) {
  const { t } = useTranslation('mf-billing-rates');
  const choices = useChoices();
  const { weight_unit, distance_unit } = useProfile().current_organization;
  const [{ value: variable }] = useField<Variable>(`${name}.variable`);
  const [{ value: unit }, , { setValue: setUnit }] = useField<Unit>(`${name}.unit`);
  const units: readonly Unit[] = UNITS_OF[variable];

  const fitting =
    [unit, weight_unit, distance_unit].find((each) => units.includes(each)) ?? UNITS_OF[variable][0];
  useEffect(() => {
    if (fitting !== unit) void setUnit(fitting);
  }, [fitting, unit, setUnit]);

  return (
    <FieldRow>
      <SelectField
        name={`${name}.variable`}
        label={t('rates.fields.variable')}
        hint={t(`rates.variablesHints.${variable}`)}
        options={choices('variables', variables)}
      />
      {units.length > 1 && (
        <SelectField name={`${name}.unit`} label={t('rates.fields.unit')} options={choices('units', units)} />
      )}
      {variable === 'dimensional_weight' && (
        <NumberField
          name={`${name}.divisor`}
          label={t('rates.fields.divisor')}
          hint={t('rates.hints.divisor')}
        />
      )}
      {variable !== 'job_count' && (
        <NumberField
          name={`${name}.step`}
          label={t('rates.fields.step')}
          hint={t('rates.hints.step')}
          endAdornment={t(`rates.units.${unit}`)}
        />
      )}
    </FieldRow>
  );
}
