import type { Field } from '../fields/field';
import { ITEM_FIELD_NAMES, ITEM_FIELDS, type ItemFieldName, itemFieldLabelKey } from '../jobs/item-fields';
import {
  JOB_FIELD_NAMES,
  JOB_FIELDS,
  type JobFieldName,
  jobFieldLabelKey,
  type ReadOnlyJobFieldName,
} from '../jobs/job-fields';
import { JOB_TYPES, type JobType } from '../jobs/job-status';
import type { FieldSettings, JobSettings } from './job-settings';

/** A job's field, or after `items.` an item's. */
export type FieldPath = JobFieldName | `items.${ItemFieldName}`;

/** Those that the system records have no settings. */
export type AnyFieldPath = FieldPath | ReadOnlyJobFieldName;

/** The part of the settings that describes fields. */
export type FieldSetup = Pick<JobSettings, 'fields' | 'item_fields' | 'use_custom_label'>;

/** What may be chosen for a field. Its label always may. */
interface FieldAbilities {
  hide: boolean;
  require: boolean;
  listValues: boolean;
  chooseForDriver: boolean;
}

/** People meet these as a group's name, a contractor group's name and the status. */
const API_ONLY: readonly string[] = ['group_id', 'contractor_group_id', 'primary_job_status'];

export const SETTABLE_JOB_FIELDS = JOB_FIELD_NAMES.filter((name) => !API_ONLY.includes(name));
export const SETTABLE_ITEM_FIELDS = ITEM_FIELD_NAMES.map((name) => `items.${name}` as const);

const EVERYDAY: ReadonlySet<FieldPath> = new Set<FieldPath>([
  'type',
  'do_number',
  'date',
  'time_window',
  'assign_to',
  'instructions',
  'deliver_to_collect_from',
  'company_name',
  'phone_number',
  'notify_email',
  'address',
  'postal_code',
  'city',
  'weight',
  'payment_amount',
  'group_name',
  'items.sku',
  'items.description',
  'items.quantity',
  'items.weight',
]);

/** No job or item can be entered without these. */
const ESSENTIAL: readonly FieldPath[] = [
  'type',
  'do_number',
  'date',
  'address',
  'status',
  'items.description',
];
/** Their values are the organisation's own records. */
const REFERENCES: readonly FieldPath[] = ['assign_to', 'group_name', 'contractor_group_name'];
const ITEMS_FOR_DRIVER: readonly FieldPath[] = [
  'items.sku',
  'items.description',
  'items.quantity',
  'items.unit_of_measure',
];
/** A phone needs these to find, order and finish a stop. */
const ALWAYS_FOR_DRIVER: readonly FieldPath[] = [...ESSENTIAL, 'pick_up_address', 'job_sequence'];

export function itemNameOf(path: AnyFieldPath): ItemFieldName | undefined {
  return path.startsWith('items.') ? (path.slice('items.'.length) as ItemFieldName) : undefined;
}

/** Where a field's choices lie in the settings. */
export function settingPath(type: JobType, path: FieldPath): string {
  const itemName = itemNameOf(path);
  return itemName ? `item_fields.${type}.${itemName}` : `fields.${type}.${path}`;
}

export function fieldAt(path: FieldPath): Field {
  const itemName = itemNameOf(path);
  return itemName ? ITEM_FIELDS[itemName] : JOB_FIELDS[path as JobFieldName];
}

export function fieldLabelKey(path: AnyFieldPath, type?: JobType): string {
  const itemName = itemNameOf(path);
  return itemName ? itemFieldLabelKey(itemName) : jobFieldLabelKey(path as JobFieldName, type);
}

export function fieldAbilities(path: FieldPath): FieldAbilities {
  const { type, required, audience } = fieldAt(path);
  const isFreeText = ['text', 'long_text', 'identifier', 'list', 'time_window'].includes(type);
  const isCoordinate = type === 'latitude' || type === 'longitude';
  return {
    hide: !ESSENTIAL.includes(path),
    // A job loses its vehicle and its sequence whenever it is unassigned or reattempted.
    require:
      !required && !['boolean', 'choice'].includes(type) && !['assign_to', 'job_sequence'].includes(path),
    listValues: isFreeText && !required && !REFERENCES.includes(path),
    chooseForDriver:
      audience !== 'price' &&
      !isCoordinate &&
      ![...ALWAYS_FOR_DRIVER, ...REFERENCES, 'webhook_url'].includes(path),
  };
}

export function defaultFieldSettings(path: FieldPath): FieldSettings {
  const { required = false, audience } = fieldAt(path);
  return {
    display: EVERYDAY.has(path) ? 'always' : 'on_request',
    required,
    label: '',
    values: [],
    restricted: false,
    for_driver: audience === 'driver' || ITEMS_FOR_DRIVER.includes(path),
  };
}

/** A field's settings as they were chosen, before one overrules another. */
export function chosenFieldSettings(setup: FieldSetup, type: JobType, path: FieldPath): FieldSettings {
  const itemName = itemNameOf(path);
  const chosen = itemName ? setup.item_fields[type][itemName] : setup.fields[type][path as JobFieldName];
  return { ...defaultFieldSettings(path), ...chosen };
}

/** A field's settings in force: one that is switched off asks for nothing, and a required one always shows. */
export function fieldSettings(setup: FieldSetup, type: JobType, path: FieldPath): FieldSettings {
  const chosen = chosenFieldSettings(setup, type, path);
  const label = setup.use_custom_label ? chosen.label : '';
  if (chosen.display === 'off') {
    return { display: 'off', label, required: false, values: [], restricted: false, for_driver: false };
  }
  return {
    ...chosen,
    label,
    display: chosen.required ? 'always' : chosen.display,
    restricted: chosen.restricted && chosen.values.length > 0,
  };
}

export function isSettable(path: string): path is FieldPath {
  return path.startsWith('items.')
    ? Object.hasOwn(ITEM_FIELDS, path.slice('items.'.length))
    : Object.hasOwn(JOB_FIELDS, path);
}

/** Without a type: whether either type uses it. Fields that have no settings are always in use. */
export function isFieldInUse(setup: FieldSetup, path: string, type?: JobType): boolean {
  if (!isSettable(path)) return true;
  return (type ? [type] : JOB_TYPES).some((each) => chosenFieldSettings(setup, each, path).display !== 'off');
}

/** The organisation's own name for a field, if it has one. Where both types are listed, a delivery's stands. */
export function customLabel(setup: FieldSetup, path: string, type: JobType = 'Delivery'): string | undefined {
  return (isSettable(path) && fieldSettings(setup, type, path).label) || undefined;
}
