import { PRICING_LIMITS } from '@kerbside/domain/pricing/rate-card';
import { useProfile } from '@kerbside/platform';
import { NumberField } from '@kerbside/ui';
import { useFormikContext } from 'formik';
import type { ChangeEvent } from 'react';
import { useTranslation } from 'react-i18next';
import { Note, RowList } from '../rules/form-parts';
import { type CardValues, rangeRow } from './card-values';

const CELLS = ['min', 'max', 'price'] as const;

export function RangeFields() {
  const { t } = useTranslation('mf-billing-rates');
  const { currency } = useProfile().current_organization;
  const { values, setFieldValue } = useFormikContext<CardValues>();
  const { ranges } = values.scale;
  const unit = t(`rates.units.${values.scale.unit}`);
  const setRanges = (next: typeof ranges) => void setFieldValue('scale.ranges', next);

  /** The next range starts where this one ends, unless the user has made it start elsewhere. */
  function moveEnd(index: number, end: string) {
    const isJoined = ranges[index + 1]?.min === ranges[index]?.max;
    setRanges(
      ranges.map((range, at) => {
        if (at === index) return { ...range, max: end };
        return at === index + 1 && isJoined ? { ...range, min: end } : range;
      }),
    );
  }

  /** The next range takes its place, so that no gap opens. */
  function remove(index: number) {
    const { min = '' } = ranges[index] ?? {};
    setRanges(
      ranges.flatMap((range, at) => (at === index ? [] : at === index + 1 ? { ...range, min } : range)),
    );
  }

  const cell = (index: number, name: (typeof CELLS)[number]) => (
    <NumberField
      key={name}
      name={`scale.ranges.${index}.${name}`}
      label={t(`rates.ranges.${name}Of`, { number: index + 1 })}
      hideLabel
      {...(name === 'max' && {
        placeholder: index === ranges.length - 1 ? t('rates.ranges.open') : undefined,
        inputProps: { onChange: ({ target }: ChangeEvent<HTMLInputElement>) => moveEnd(index, target.value) },
      })}
    />
  );

  return (
    <>
      <RowList
        headings={[
          t('rates.ranges.min', { unit }),
          t('rates.ranges.max', { unit }),
          t(`rates.ranges.price.${values.fee_structure}`, { currency }),
        ]}
        rows={ranges.map(({ row }, index) => ({
          key: row,
          fields: CELLS.map((name) => cell(index, name)),
          removeLabel: t('rates.ranges.remove', { number: index + 1 }),
        }))}
        addLabel={t('rates.ranges.add')}
        limit={PRICING_LIMITS.ranges}
        onAdd={() => setRanges([...ranges, rangeRow(ranges.at(-1)?.max ?? '0')])}
        onRemove={remove}
      />
      <Note>{t('rates.ranges.note')}</Note>
    </>
  );
}
