import { checkField } from './check-field';
import type { Field, FieldValue } from './field';
import type { FieldProblem } from './field-problem';

export interface LabelledProblem<Name extends string = string> extends FieldProblem {
  field: Name;
  labelKey: string;
}

interface Options<Name> {
  /** A new record needs its required fields; a change is checked only in those that it mentions. */
  isNew: boolean;
  labelKey(name: Name): string;
  /** For a field, another key under which the input may hold it. */
  synonyms?: Partial<Record<string, string>>;
}

// Listing a table of a hundred fields costs more than checking the dozen that an input has.
const listedFields = new WeakMap<object, [string, Field][]>();

/** Checks an input against a table of fields. Keys that the table lacks are ignored. */
export function checkFields<Name extends string>(
  fields: Record<Name, Field>,
  input: Record<string, unknown>,
  { isNew, labelKey, synonyms }: Options<NoInfer<Name>>,
): { values: Partial<Record<Name, FieldValue>>; problems: LabelledProblem<Name>[] } {
  const values: Partial<Record<Name, FieldValue>> = {};
  const problems: LabelledProblem<Name>[] = [];
  const entries = listedFields.get(fields) ?? Object.entries<Field>(fields);
  listedFields.set(fields, entries);
  const mentioned = new Set(Object.keys(input));
  for (const name in synonyms) if (mentioned.has(synonyms[name] ?? '')) mentioned.add(name);

  for (const entry of entries) {
    const name = entry[0] as Name;
    const field = entry[1];
    const isNeeded = isNew && field.required;
    if (!isNeeded && !mentioned.has(name)) continue;
    const synonym = synonyms?.[name];
    // Replies never hold a synonym, so a null under one is a field that the client did not read, not a wish to clear it.
    const given = synonym && input[name] === undefined ? (input[synonym] ?? undefined) : input[name];
    if (given === undefined && !isNeeded) continue;
    const { value, problem } = checkField(field, given);
    if (problem) problems.push({ ...problem, field: name, labelKey: labelKey(name) });
    else values[name] = value;
  }
  return { values, problems };
}
