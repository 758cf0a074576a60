import type { LookupTable } from '@kerbside/domain/pricing/rate-card';
import { newRowKey, readFigure, readNeededFigure, typedFigure } from '../rules/typed-figures';

export const valueRow = (key = '', value = '') => ({ row: newRowKey(), key, value });

export function tableValues(table: LookupTable | undefined) {
  return {
    name: table?.name ?? '',
    based_on: table?.based_on ?? 'zones',
    values: table?.values.map(({ key, value }) => valueRow(key, String(value))) ?? [valueRow()],
    other_value: typedFigure(table?.other_value),
  };
}
export type TableValues = ReturnType<typeof tableValues>;

export function readTable({ name, based_on, values, other_value }: TableValues): Omit<LookupTable, 'id'> {
  return {
    name: name.trim(),
    based_on,
    values: values.map(({ key, value }) => ({ key: key.trim(), value: readNeededFigure(value) })),
    other_value: readFigure(other_value),
  };
}
