import { Box, Button, fontFamily } from '@kerbside/ui';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { rowTable } from './plain-table';

/** Few enough that the next heading stays in sight. */
const FIRST_ROWS = 5;

interface RowErrorsProps {
  label: string;
  errors: { row: number; field: string | null; message: string; do_number?: string | null }[];
  /** Heads the second column, where that holds something other than a D.O. number. */
  keyLabel?: string;
}

export function RowErrors({ label, errors, keyLabel }: RowErrorsProps) {
  const { t } = useTranslation('mf-jobs');
  const [showsAll, setShowsAll] = useState(errors.length <= FIRST_ROWS + 1);
  return (
    <>
      <Box component="table" aria-label={label} sx={rowTable}>
        <thead>
          <tr>
            <th scope="col">{t('import.columns.row')}</th>
            <th scope="col">{keyLabel ?? t('domain:fields.do_number')}</th>
            <th scope="col">{t('import.columns.problem')}</th>
          </tr>
        </thead>
        <tbody>
          {errors.slice(0, showsAll ? undefined : FIRST_ROWS).map(({ row, do_number, field, message }) => (
            <tr key={`${row} ${field} ${message}`}>
              <td>{row}</td>
              <td style={{ fontFamily: keyLabel ? undefined : fontFamily.mono }}>{do_number}</td>
              <td>{message}</td>
            </tr>
          ))}
        </tbody>
      </Box>
      {!showsAll && (
        <Button variant="text" sx={{ mt: 0.5 }} onClick={() => setShowsAll(true)}>
          {t('import.showAll', { count: errors.length })}
        </Button>
      )}
    </>
  );
}
