/** Each problem's code on the wire. Integrations match on these, so they never change. */
export const PROBLEM_CODES = {
  blank: 'cannot be blank',
  taken: 'is already taken',
  not_a_number: 'not_a_number',
  not_an_integer: 'not_an_integer',
  out_of_range: 'out_of_range',
  too_long: 'too_long',
  too_many: 'too_many',
  not_text: 'invalid',
  lost_digits: 'invalid',
  not_a_choice: 'invalid',
  not_a_boolean: 'invalid',
  not_a_date: 'invalid_date',
  not_a_time: 'invalid_time',
  not_an_email: 'invalid_email',
  not_a_phone: 'invalid_phone',
  not_a_url: 'invalid_url',
  window_reversed: 'invalid_time_window',
  needs_pair: 'cannot be blank',
  item_unnamed: 'cannot be blank',
  not_found: 'not_found',
} as const;

/** Its message is `domain:problems.<kind>`, filled with `params` and the field's `label`. */
export interface FieldProblem {
  kind: keyof typeof PROBLEM_CODES;
  params?: Record<string, string | number>;
}

export function problemKey({ kind }: FieldProblem): string {
  return `domain:problems.${kind}`;
}
