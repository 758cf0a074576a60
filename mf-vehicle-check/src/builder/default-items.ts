import type { ChecklistItem } from '@kerbside/domain/vehicle-checks/checklist';
import type { TFunction } from 'i18next';
import { type ItemValues, newItem } from './checklist-values';

const SECTION = { type: 'section' } as const;
const TOLD = { type: 'pass_fail', note: 'on_fail' } as const;
const SHOWN = { ...TOLD, photo: 'on_fail' } as const;
const FUEL_LEVELS = ['full', 'half', 'low'];

/** A driver's walk round a van. Those that the checklist has already are left out. */
export function defaultItems(t: TFunction, present: ItemValues[]): ItemValues[] {
  const word = (name: string) => t(`mf-vehicle-check:defaults.${name}`);
  const items: Record<string, Pick<ChecklistItem, 'type'> & Partial<ChecklistItem>> = {
    outside: SECTION,
    tyres: SHOWN,
    lights: SHOWN,
    glass: SHOWN,
    body: SHOWN,
    leaks: SHOWN,
    cab: SECTION,
    brakes: TOLD,
    warnings: SHOWN,
    wipers: TOLD,
    belts: TOLD,
    fuel: {
      type: 'multiple_choice',
      options: FUEL_LEVELS.map((level) => ({ label: word(`fuelLevels.${level}`), fails: level === 'low' })),
    },
    odometer: { type: 'numeric' },
    load: SECTION,
    secured: SHOWN,
    other: { type: 'text', mandatory: false },
  };
  const taken = new Set(present.map(({ label }) => label.trim().toLowerCase()));
  return Object.entries(items)
    .map(([name, item]) => newItem({ ...item, label: word(name) }))
    .filter(({ label }) => !taken.has(label.toLowerCase()));
}
