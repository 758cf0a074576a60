import type { VehicleMode } from '@kerbside/domain/roads/vehicle-modes';
import { readNumber } from '@kerbside/domain/vehicle-checks/answers';
import { checkChecklist } from '@kerbside/domain/vehicle-checks/check-checklist';
import { type Checklist, type ChecklistItem, makeItem } from '@kerbside/domain/vehicle-checks/checklist';
import { setIn } from 'formik';
import type { TFunction } from 'i18next';

/** Numbers are as they were typed. What another type needs is kept, in case the type is changed back. */
export type ItemValues = Omit<ChecklistItem, 'min' | 'max'> & { min: string; max: string };

export interface ChecklistValues extends Omit<Checklist, 'vehicle_modes' | 'vehicle_ids' | 'items'> {
  modes: 'all' | 'some';
  vehicle_modes: VehicleMode[];
  vehicles: 'all' | 'some';
  vehicle_ids: string[];
  items: ItemValues[];
}

/** Formik cannot hold an error of a list beside those of its entries. */
export const ITEM_LIST_ERROR = 'itemList';

export const BLANK_OPTION = { label: '', fails: false };

function toItemValues({ min, max, options, ...item }: ChecklistItem): ItemValues {
  return {
    ...item,
    min: String(min ?? ''),
    max: String(max ?? ''),
    options: options.length > 0 ? options : [BLANK_OPTION, BLANK_OPTION],
  };
}

export function newItem(fields: Pick<ChecklistItem, 'type'> & Partial<ChecklistItem>): ItemValues {
  // Not `randomUUID`, which a page on plain HTTP lacks.
  return toItemValues(makeItem({ ...fields, id: crypto.getRandomValues(new Uint32Array(2)).join('-') }));
}

export function toValues(checklist: Checklist): ChecklistValues {
  const { name, show_in_app, mandatory_start, mandatory_end, email_alerts, vehicle_modes, vehicle_ids } =
    checklist;
  return {
    ...{ name, show_in_app, mandatory_start, mandatory_end, email_alerts },
    modes: vehicle_modes ? 'some' : 'all',
    vehicle_modes: vehicle_modes ?? [],
    vehicles: vehicle_ids ? 'some' : 'all',
    vehicle_ids: vehicle_ids ?? [],
    items: checklist.items.map(toItemValues),
  };
}

export const toItem = (item: ItemValues): ChecklistItem =>
  makeItem({ ...item, min: readNumber(item.min), max: readNumber(item.max) });

export function toChecklist({ modes, vehicles, items, ...values }: ChecklistValues): Checklist {
  return {
    ...values,
    vehicle_modes: modes === 'all' ? null : values.vehicle_modes,
    vehicle_ids: vehicles === 'all' ? null : values.vehicle_ids,
    items: items.map(toItem),
  };
}

export function findErrors(values: ChecklistValues, t: TFunction): object {
  const typos = values.items.flatMap((item, index) =>
    (['min', 'max'] as const)
      .filter((bound) => item.type === 'numeric' && item[bound].trim() && readNumber(item[bound]) === null)
      .map((bound) => ({ field: `items.${index}.${bound}`, key: 'ui:checklist.gaps.not_a_number' })),
  );
  return [...checkChecklist(toChecklist(values)), ...typos].reduce(
    (errors, { field, key }) => setIn(errors, field === 'items' ? ITEM_LIST_ERROR : field, t(key)),
    {},
  );
}
