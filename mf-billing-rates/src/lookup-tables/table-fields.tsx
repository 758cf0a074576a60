import { LOOKUP_BASES, PRICING_LIMITS } from '@kerbside/domain/pricing/rate-card';
import { VEHICLE_MODES, vehicleModeKey } from '@kerbside/domain/roads/vehicle-modes';
import { Alert, NumberField, RadioGroupField, SelectField, TextField } from '@kerbside/ui';
import { useFormikContext } from 'formik';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { FieldRow, RowList, Section } from '../rules/form-parts';
import { useChoices } from '../rules/use-choices';
import { useGeofences } from '../rules/use-geofences';
import { type TableValues, valueRow } from './table-values';

export function TableFields({ isNew }: { isNew: boolean }) {
  const { t } = useTranslation('mf-billing-rates');
  const choices = useChoices();
  const geofences = useGeofences();
  const { values: table, setValues, setFieldValue } = useFormikContext<TableValues>();
  const { based_on, values } = table;
  const [setAside, keep] = useState<Partial<Record<string, typeof values>>>({});
  const setRows = (rows: typeof values) => void setFieldValue('values', rows);

  /** Zones mean nothing as vehicle modes, so each basis keeps its own rows until the table is saved. */
  function changeBasis(target: EventTarget) {
    const next = LOOKUP_BASES.find((basis) => target instanceof HTMLInputElement && basis === target.value);
    if (!next) return;
    keep({ ...setAside, [based_on]: values });
    const blank = next === 'vehicle_modes' ? VEHICLE_MODES.map((mode) => valueRow(mode)) : [valueRow()];
    void setValues({ ...table, based_on: next, values: setAside[next] ?? blank });
  }

  const options =
    based_on === 'vehicle_modes'
      ? VEHICLE_MODES.map((value) => ({ value, label: t(`domain:${vehicleModeKey(value)}`) }))
      : (geofences ?? []).map(({ id, name }) => ({ value: id, label: name }));

  function keyField(key: string, index: number) {
    const label = t('rates.tables.keyOf', { key: t(`rates.keys.${based_on}`), number: index + 1 });
    const field = { name: `values.${index}.key`, label, hideLabel: true };
    if (based_on === 'zones') return <TextField {...field} autoComplete="off" />;
    const unlisted = { value: key, label: t(key ? 'rates.tables.unknownGeofence' : 'rates.tables.choose') };
    return (
      <SelectField
        {...field}
        options={options.some(({ value }) => value === key) ? options : [unlisted, ...options]}
      />
    );
  }

  return (
    <>
      <Section title={t('rates.sections.table')}>
        <TextField name="name" label={t('rates.fields.name')} required autoFocus={isNew} autoComplete="off" />
        <div onChange={({ target }) => changeBasis(target)}>
          <RadioGroupField
            name="based_on"
            label={t('rates.columns.based_on')}
            inline
            options={choices('bases', LOOKUP_BASES)}
          />
        </div>
      </Section>
      <Section title={t('rates.columns.values')} description={t(`rates.basesHints.${based_on}`)}>
        {based_on === 'geofences' && geofences?.length === 0 && (
          <Alert severity="info">{t('rates.tables.noGeofences')}</Alert>
        )}
        <RowList
          headings={[t(`rates.keys.${based_on}`), t('rates.tables.value')]}
          rows={values.map(({ row, key }, index) => ({
            key: row,
            fields: (
              <>
                {keyField(key, index)}
                <NumberField
                  name={`values.${index}.value`}
                  label={t('rates.tables.valueOf', { number: index + 1 })}
                  hideLabel
                />
              </>
            ),
            removeLabel: t('rates.tables.remove', { number: index + 1 }),
          }))}
          addLabel={t('rates.tables.addValue')}
          limit={based_on === 'vehicle_modes' ? VEHICLE_MODES.length : PRICING_LIMITS.lookupValues}
          onAdd={() => setRows([...values, valueRow()])}
          onRemove={(index) => setRows(values.filter((_, at) => at !== index))}
        />
        <FieldRow least={240}>
          <NumberField
            name="other_value"
            label={t(`rates.tables.other.${based_on}`)}
            hint={t('rates.hints.other_value')}
          />
        </FieldRow>
      </Section>
    </>
  );
}
