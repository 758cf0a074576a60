import type { VehicleMode } from '../roads/vehicle-modes';

export const CHECK_LIMITS = {
  checklists: 50,
  items: 100,
  options: 20,
  nameLength: 100,
  labelLength: 200,
  optionLength: 100,
  unitLength: 12,
  /** Of a text answer, a note or a reviewer's note. */
  textLength: 1000,
  photosPerItem: 3,
  /** Submissions in one review, or in one spreadsheet. */
  selection: 10_000,
  /** Submissions in one PDF. */
  printed: 100,
} as const;

export const ITEM_TYPES = ['pass_fail', 'numeric', 'multiple_choice', 'text', 'section'] as const;
export type ItemType = (typeof ITEM_TYPES)[number];

/** When an answer needs a photo, or a note. The driver may add either to any answer. */
export const EVIDENCE_RULES = ['optional', 'always', 'on_pass', 'on_fail'] as const;
export type EvidenceRule = (typeof EVIDENCE_RULES)[number];

/** Which submissions are told of by e-mail. */
export const ALERT_PREFERENCES = ['failed', 'all', 'none'] as const;

/** A check before the first job, at the end of the day, or at a time of the driver's choosing. */
export const CHECK_STAGES = ['start', 'end', 'other'] as const;
export type CheckStage = (typeof CHECK_STAGES)[number];

export const REVIEW_STATUSES = ['pending_review', 'reviewed'] as const;

export interface ChecklistItem {
  /** Stays the same through edits and reordering. */
  id: string;
  type: ItemType;
  label: string;
  mandatory: boolean;
  photo: EvidenceRule;
  note: EvidenceRule;
  /** Of a multiple choice. */
  options: { label: string; fails: boolean }[];
  /** A number passes from `min` to `max`, both included. */
  min: number | null;
  max: number | null;
  unit: string;
}

export interface Checklist {
  name: string;
  show_in_app: boolean;
  mandatory_start: boolean;
  mandatory_end: boolean;
  email_alerts: (typeof ALERT_PREFERENCES)[number];
  /** Null is all, in either list. A vehicle must be in both. */
  vehicle_modes: VehicleMode[] | null;
  vehicle_ids: string[] | null;
  items: ChecklistItem[];
}

export const NEW_CHECKLIST: Checklist = {
  name: '',
  show_in_app: true,
  mandatory_start: false,
  mandatory_end: false,
  email_alerts: 'failed',
  vehicle_modes: null,
  vehicle_ids: null,
  items: [],
};

export const isQuestion = ({ type }: Pick<ChecklistItem, 'type'>) => type !== 'section';

/** A whole item, with only what its type has a use for. */
export function makeItem(given: Pick<ChecklistItem, 'id' | 'type'> & Partial<ChecklistItem>): ChecklistItem {
  const { id, type, label = '', mandatory = true, photo = 'optional', note = 'optional' } = given;
  const { options = [], min = null, max = null, unit = '' } = given;
  return {
    ...{ id, type, label },
    ...(isQuestion(given)
      ? { mandatory, photo, note }
      : { mandatory: false, photo: 'optional', note: 'optional' }),
    options: type === 'multiple_choice' ? options : [],
    ...(type === 'numeric' ? { min, max, unit } : { min: null, max: null, unit: '' }),
  };
}

/** A vehicle without a mode counts as a car, as it does in planning. */
export function appliesTo(
  { vehicle_ids, vehicle_modes }: Pick<Checklist, 'vehicle_ids' | 'vehicle_modes'>,
  { id, mode }: { id: string; mode: VehicleMode | null },
): boolean {
  return (vehicle_ids?.includes(id) ?? true) && (vehicle_modes?.includes(mode ?? 'car') ?? true);
}
