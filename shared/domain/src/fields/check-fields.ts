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

/** Checks an input against a table of fields. Keys that the table lacks are ignored. */
export function checkFields<Name extends string>(
  fields: Record<Name, Field>,
  input: Record<string, unknown>,
  { isNew, labelKey, synonyms }: Options<NoInfer<Name>>,
): { values: Partial<Record<Name, FieldValue>>; problems: LabelledProblem<Name>[] } {
  const values: Partial<Record<Name, FieldValue>> = {};
  const problems: LabelledProblem<Name>[] = [];
  for (const name in fields) {
    const synonym = synonyms?.[name];
    const given = synonym && input[name] === undefined ? input[synonym] : input[name];
    if (given === undefined && !(isNew && fields[name].required)) continue;
    const { value, problem } = checkField(fields[name], given);
    if (problem) problems.push({ ...problem, field: name, labelKey: labelKey(name) });
    else values[name] = value;
  }
  return { values, problems };
}
