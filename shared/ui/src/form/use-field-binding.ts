import { useField, useFormikContext } from 'formik';
import { useCallback } from 'react';

/** One field's state in the Formik form above. Each part keeps its identity until it changes. */
export function useFieldBinding(name: string) {
  const { setFieldTouched } = useFormikContext();
  const [{ value, onChange }, { touched, error, initialValue }] = useField<
    string | number | null | undefined
  >(name);
  const isEdited = (value ?? '') !== (initialValue ?? '');

  // Passing through a field is no mistake. Nor does leaving one validate, which would wipe the server's errors.
  const onBlur = useCallback(() => {
    if (isEdited) void setFieldTouched(name, true, false);
  }, [isEdited, name, setFieldTouched]);

  return {
    value: value ?? '',
    error: touched && typeof error === 'string' ? error : undefined,
    onChange,
    onBlur,
  };
}

export type FieldBinding = ReturnType<typeof useFieldBinding>;
