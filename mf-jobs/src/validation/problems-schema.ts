import { object, ValidationError } from 'yup';

type Texts = Record<string, string>;

/** A Yup schema for a form of texts, from one of the domain's checks of a whole record. */
export function problemsSchema(findProblems: (values: Texts) => { field: string; text: string }[]) {
  return object().test((input) => {
    // Formik gives Yup an empty text as undefined.
    const entries = Object.entries(input as Partial<Texts>).map(([name, text = '']) => [name, text]);
    const errors = findProblems(Object.fromEntries(entries)).map(
      ({ field, text }) => new ValidationError(text, undefined, field),
    );
    return errors.length === 0 || new ValidationError(errors);
  });
}
