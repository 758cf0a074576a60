import { Box, Button, color, fontFamily, hairline } from '@kerbside/ui';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { ImportRowError } from '../generated/endpoints';

/** Few enough that the next heading stays in sight. */
const FIRST_ROWS = 5;

const tableStyles = {
  width: '100%',
  borderCollapse: 'collapse',
  tableLayout: 'fixed',
  typography: 'body2',
  'th, td': {
    py: 0.75,
    pr: { xs: 1, sm: 2 },
    borderBottom: hairline,
    verticalAlign: 'top',
    overflowWrap: 'anywhere',
  },
  th: { typography: 'caption', color: color.textSecondary, textAlign: 'left' },
  'tr > :first-of-type': { width: { xs: 44, sm: 60 }, textAlign: 'right', whiteSpace: 'nowrap' },
  'tr > :nth-of-type(2)': { width: { xs: 88, sm: 120 } },
  'tr > :last-child': { pr: 0 },
  'td:nth-of-type(2)': { fontFamily: fontFamily.mono },
} as const;

export function RowErrors({ label, errors }: { label: string; errors: ImportRowError[] }) {
  const { t } = useTranslation('mf-jobs');
  const [showsAll, setShowsAll] = useState(errors.length <= FIRST_ROWS + 1);
  return (
    <>
      <Box component="table" aria-label={label} sx={tableStyles}>
        <thead>
          <tr>
            <th scope="col">{t('import.columns.row')}</th>
            <th scope="col">{t('domain:fields.do_number')}</th>
            <th scope="col">{t('import.columns.problem')}</th>
          </tr>
        </thead>
        <tbody>
          {errors.slice(0, showsAll ? undefined : FIRST_ROWS).map(({ row, do_number, field, message }) => (
            <tr key={`${row} ${field}`}>
              <td>{row}</td>
              <td>{do_number}</td>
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
