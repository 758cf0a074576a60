import { errorMessage, lazyPart } from '@kerbside/platform';
import { Box, Link, SelectField } from '@kerbside/ui';
import { useFormikContext } from 'formik';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useDepots } from './use-depots';

const DepotDialog = lazyPart(async () => (await import('./depot-dialog')).DepotDialog);

interface DepotFieldProps {
  name: string;
  label: string;
  required?: boolean;
  /** What choosing no depot means. */
  emptyLabel?: string;
  hint?: string;
}

/** Chooses a depot in a Formik form, or adds one on the spot. Its value is the depot's id, or empty. */
export function DepotField({ emptyLabel, hint, ...field }: DepotFieldProps) {
  const { t } = useTranslation('mf-routing');
  const { depots, error } = useDepots();
  const { setFieldValue } = useFormikContext();
  const [isAdding, setIsAdding] = useState(false);
  return (
    <Box sx={{ position: 'relative', minWidth: 0 }}>
      <SelectField
        {...field}
        hint={error ? errorMessage(error) : hint}
        options={[
          { value: '', label: emptyLabel ?? t('depots.choose') },
          ...depots.map(({ id, name }) => ({ value: id, label: name })),
        ]}
      />
      <Link
        component="button"
        type="button"
        variant="body2"
        onClick={() => setIsAdding(true)}
        sx={{ position: 'absolute', top: -2, right: 0, minHeight: 24 }}
      >
        {t('depots.add')}
      </Link>
      {isAdding && (
        <DepotDialog
          onSaved={({ id }) => {
            void setFieldValue(field.name, id);
            setIsAdding(false);
          }}
          onClose={() => setIsAdding(false)}
        />
      )}
    </Box>
  );
}
