import { findGaps } from '@kerbside/domain/vehicle-checks/answers';
import { type ChecklistItem, isQuestion } from '@kerbside/domain/vehicle-checks/checklist';
import type { CheckAnswer } from '@kerbside/domain/vehicle-checks/driver-checklist';
import type { Random } from './random';

function passingValue(random: Random, { type, options, min, max, mandatory }: ChecklistItem): string {
  if (type === 'pass_fail') return 'pass';
  if (type === 'text') return mandatory ? 'Nothing to report' : '';
  if (type === 'multiple_choice') {
    const passing = options.filter(({ fails }) => !fails);
    return random.pick(passing.length > 0 ? passing : options).label;
  }
  if (min === null && max === null) return String(random.between(40_000, 90_000));
  return String(max ?? Math.ceil(min ?? 0) + random.between(1, 4));
}

/** All that a checklist asks of a van with nothing wrong. `takePhoto` answers with a file's id. */
export async function makeCheckAnswers(
  random: Random,
  items: ChecklistItem[],
  takePhoto?: () => Promise<string[]>,
) {
  const answers: CheckAnswer[] = [];
  for (const item of items.filter(isQuestion)) {
    const answer = { item_id: item.id, value: passingValue(random, item), note: '', photo_file_ids: [] };
    const gaps = findGaps(item, answer);
    answers.push({
      ...answer,
      note: gaps.includes('no_note') ? 'As it should be' : '',
      photo_file_ids: gaps.includes('no_photo') && takePhoto ? await takePhoto() : [],
    });
  }
  return answers;
}
