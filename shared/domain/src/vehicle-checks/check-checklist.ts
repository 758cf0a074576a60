import { type Checklist, type ChecklistItem, isQuestion } from './checklist';

export interface ChecklistProblem {
  /** A path, such as `items.2.label`. */
  field: string;
  /** In the domain's catalogue. */
  key: string;
}

type Found = [isWrong: boolean, field: string, name: string];

const isBlank = (text: string) => text.trim() === '';

function checkItem({ type, label, options, min, max }: ChecklistItem): Found[] {
  const labels = options.map((option) => option.label.trim().replace(/\s+/g, ' ').toLowerCase());
  return [
    [isBlank(label), 'label', 'blankLabel'],
    [min !== null && max !== null && min > max, 'max', 'reversedRange'],
    [type === 'multiple_choice' && options.length < 2, 'options', 'fewOptions'],
    ...labels.map(
      (text, index): Found => [
        isBlank(text) || labels.indexOf(text) < index,
        `options.${index}.label`,
        isBlank(text) ? 'blankOption' : 'sameOption',
      ],
    ),
  ];
}

/** What keeps a checklist from being saved. Lengths and counts are in `CHECK_LIMITS`. */
export function checkChecklist({ name, items, vehicle_modes, vehicle_ids }: Checklist): ChecklistProblem[] {
  const found: Found[] = [
    [isBlank(name), 'name', 'blankName'],
    [vehicle_modes?.length === 0, 'vehicle_modes', 'noMode'],
    [vehicle_ids?.length === 0, 'vehicle_ids', 'noVehicle'],
    [new Set(items.map(({ id }) => id)).size < items.length, 'items', 'sameItem'],
    [!items.some(isQuestion), 'items', 'noQuestion'],
    ...items.flatMap((item, index) =>
      checkItem(item).map(([isWrong, field, key]): Found => [isWrong, `items.${index}.${field}`, key]),
    ),
  ];
  return found.flatMap(([isWrong, field, key]) =>
    isWrong ? { field, key: `domain:checks.problems.${key}` } : [],
  );
}
