import { feeStructureOf, type Scale, type Unit } from '@kerbside/domain/pricing/rate-card';
import type { RateCard } from '../generated/endpoints';
import { measureValues, readMeasure } from '../rules/measure-fields';
import { newRowKey, readFigure, readNeededFigure, typedFigure } from '../rules/typed-figures';

export const rangeRow = (min: string, max = '', price = '') => ({ row: newRowKey(), min, max, price });

/** A card as its form holds it. What a choice hides is kept, in case the choice is taken back. */
export function cardValues(card: RateCard | undefined, weightUnit: Unit) {
  const { scale = null, cod } = card ?? {};
  const method: Scale['method'] = scale?.method === 'volume' ? 'volume' : 'graduated';
  return {
    name: card?.name ?? '',
    item_type: card?.item_type ?? '',
    group_ids: card?.group_ids ?? [],
    fee_structure: feeStructureOf({ scale }),
    has_bands: scale?.method === 'flat',
    base_price: typedFigure(card?.base_price),
    calculation: card?.calculation ?? 'per_job',
    scale: {
      ...measureValues(scale, weightUnit),
      method,
      ranges: scale?.ranges.map(({ min, max, price }) =>
        rangeRow(String(min), typedFigure(max), String(price)),
      ) ?? [rangeRow('0')],
    },
    modifier_ids: card?.modifier_ids ?? [],
    minimum_charge: typedFigure(card?.minimum_charge),
    failed_percent: typedFigure(card?.failed_percent ?? 0),
    has_cod: Boolean(cod),
    cod: { percent: typedFigure(cod?.percent), minimum: typedFigure(cod?.minimum) },
  };
}
export type CardValues = ReturnType<typeof cardValues>;

export const hasRanges = ({ fee_structure, has_bands }: CardValues) =>
  fee_structure === 'usage_based' || has_bands;

function readScale({ scale, fee_structure }: CardValues): Scale {
  return {
    ...readMeasure(scale),
    method: fee_structure === 'flat_fee' ? 'flat' : scale.method,
    ranges: scale.ranges.map(({ min, max, price }) => ({
      min: readNeededFigure(min),
      max: readFigure(max),
      price: readNeededFigure(price),
    })),
  };
}

export function readCard(values: CardValues) {
  const { cod } = values;
  return {
    name: values.name.trim(),
    item_type: values.item_type || null,
    group_ids: values.group_ids,
    calculation: hasRanges(values) ? values.calculation : 'per_job',
    base_price: readFigure(values.base_price),
    scale: hasRanges(values) ? readScale(values) : null,
    modifier_ids: values.modifier_ids,
    minimum_charge: readFigure(values.minimum_charge),
    failed_percent: readFigure(values.failed_percent) ?? 0,
    cod: values.has_cod
      ? { percent: readNeededFigure(cod.percent), minimum: readFigure(cod.minimum) ?? 0 }
      : null,
  };
}
