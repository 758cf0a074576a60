import type { Checklist, CheckStage } from './checklist';

/** A checklist in a phone's snapshot. */
export interface DriverChecklist
  extends Pick<Checklist, 'name' | 'mandatory_start' | 'mandatory_end' | 'items'> {
  id: string;
  /** Names this name and these items for good. */
  version_id: string;
  /** The van's checks of the day, oldest first. */
  done: { stage: CheckStage; at: string }[];
}

export interface CheckAnswer {
  item_id: string;
  /** `pass` or `fail`, a decimal, an option's label, or text. Blank is no answer. */
  value: string;
  note: string;
  photo_file_ids: string[];
}

export interface CheckPayload {
  checklist_id: string;
  version_id: string;
  stage: CheckStage;
  /** The day of the phone's snapshot. */
  date: string;
  answers: CheckAnswer[];
}

type Owed = Pick<DriverChecklist, 'mandatory_start' | 'mandatory_end' | 'done'>;

export function isDue(checklist: Owed, stage: 'start' | 'end'): boolean {
  return checklist[`mandatory_${stage}`] && !checklist.done.some((done) => done.stage === stage);
}
