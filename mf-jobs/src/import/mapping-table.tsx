import { Box, color, radius, Select, type SelectOption } from '@kerbside/ui';
import { useTranslation } from 'react-i18next';
import { plainTable } from './plain-table';

interface MappingTableProps {
  columns: { header: string; samples: string[]; suggested?: string | null }[];
  /** What each column is read as. */
  fields: (string | null)[];
  options: readonly SelectOption[];
  onChange(fields: (string | null)[]): void;
}

const tableStyles = {
  ...plainTable,
  'tbody th, tbody td': { verticalAlign: 'middle' },
  'tr > :last-child': { pr: 0, width: { xs: '52%', sm: 280 } },
} as const;

const guessStyles = {
  ml: 1,
  px: 0.75,
  typography: 'caption',
  whiteSpace: 'nowrap',
  borderRadius: radius.chip,
  color: color.status.late.text,
  backgroundColor: color.status.late.background,
} as const;

/** A row for each of a file's columns, with its first values and the field to read it as. */
export function MappingTable({ columns, fields, options, onChange }: MappingTableProps) {
  const { t } = useTranslation('mf-jobs');
  const choices = [{ value: '', label: t('import.mapping.leaveOut') }, ...options];
  return (
    <Box component="table" aria-label={t('import.mapping.title')} sx={tableStyles}>
      <thead>
        <tr>
          <th scope="col">{t('import.mapping.column')}</th>
          <th scope="col">{t('import.mapping.field')}</th>
        </tr>
      </thead>
      <tbody>
        {columns.map(({ header, samples, suggested }, at) => {
          const name = header.replace(/^#(\d+)$/, (_, number) => t('import.mapping.unnamed', { number }));
          return (
            <tr key={header}>
              <Box component="th" scope="row" sx={{ fontWeight: 500 }}>
                {name}
                {suggested && suggested === fields[at] && (
                  <Box component="span" sx={guessStyles}>
                    {t('import.mapping.guessed')}
                  </Box>
                )}
                <Box
                  sx={{
                    fontWeight: 400,
                    color: color.textSecondary,
                    overflow: 'hidden',
                    textOverflow: 'ellipsis',
                    whiteSpace: 'nowrap',
                  }}
                >
                  {samples.join('  ·  ')}
                </Box>
              </Box>
              <td>
                <Select
                  fullWidth
                  aria-label={t('import.mapping.readAs', { name })}
                  value={fields[at] ?? ''}
                  options={choices}
                  sx={{ color: fields[at] ? undefined : color.textSecondary }}
                  onChange={({ target }) =>
                    onChange(columns.map((_, other) => (other === at ? target.value : fields[other]) || null))
                  }
                />
              </td>
            </tr>
          );
        })}
      </tbody>
    </Box>
  );
}
