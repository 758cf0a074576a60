// The phone, the builder's preview and the server all judge answers here.
import { type ChecklistItem, type EvidenceRule, isQuestion } from './checklist';
import type { CheckAnswer } from './driver-checklist';

export const CHECK_RESULTS = ['pass', 'fail'] as const;
export type CheckResult = (typeof CHECK_RESULTS)[number];

export const ANSWER_GAPS = ['no_answer', 'not_a_number', 'no_photo', 'no_note'] as const;
export type AnswerGap = (typeof ANSWER_GAPS)[number];

export function answerTo({ id }: Pick<ChecklistItem, 'id'>, answers: CheckAnswer[]): CheckAnswer {
  const blank = { item_id: id, value: '', note: '', photo_file_ids: [] };
  return answers.find(({ item_id }) => item_id === id) ?? blank;
}

/** Many keypads have only a comma. One before three digits might mark thousands, so it is refused. */
export function readNumber(typed: string): number | null {
  const text = typed.trim().replace(/,(?=\d{1,2}$)/, '.');
  return /^-?\d{1,11}(\.\d{1,4})?$/.test(text) ? Number(text) : null;
}

/** Null while there is no answer that the item can take. */
export function resultOf(item: ChecklistItem, value: string): CheckResult | null {
  switch (item.type) {
    case 'pass_fail':
      return CHECK_RESULTS.find((result) => result === value) ?? null;
    case 'numeric': {
      const number = readNumber(value);
      if (number === null) return null;
      return number >= (item.min ?? number) && number <= (item.max ?? number) ? 'pass' : 'fail';
    }
    case 'multiple_choice': {
      const option = item.options.find(({ label }) => label === value);
      if (!option) return null;
      return option.fails ? 'fail' : 'pass';
    }
    case 'text':
      return value.trim() ? 'pass' : null;
    case 'section':
      return null;
  }
}

/** An item that is left unanswered needs nothing. */
export function isNeeded(rule: EvidenceRule, result: CheckResult | null): boolean {
  return result !== null && (rule === 'always' || rule === `on_${result}`);
}

export function findGaps(item: ChecklistItem, { value, note, photo_file_ids }: CheckAnswer): AnswerGap[] {
  const result = resultOf(item, value);
  if (!result && item.type === 'numeric' && value.trim()) return ['not_a_number'];
  if (!result) return item.mandatory ? ['no_answer'] : [];
  const gaps: AnswerGap[] = [];
  if (isNeeded(item.photo, result) && photo_file_ids.length === 0) gaps.push('no_photo');
  if (isNeeded(item.note, result) && !note.trim()) gaps.push('no_note');
  return gaps;
}

export interface JudgedAnswer extends CheckAnswer {
  item: ChecklistItem;
  /** The heading that it comes under. */
  section: string | null;
  result: CheckResult | null;
  gaps: AnswerGap[];
}

/** One for each question, in the checklist's order. */
export function judgeAnswers(items: ChecklistItem[], answers: CheckAnswer[]): JudgedAnswer[] {
  let section: string | null = null;
  return items.flatMap((item) => {
    if (!isQuestion(item)) {
      section = item.label;
      return [];
    }
    const answer = answerTo(item, answers);
    return { ...answer, item, section, result: resultOf(item, answer.value), gaps: findGaps(item, answer) };
  });
}
