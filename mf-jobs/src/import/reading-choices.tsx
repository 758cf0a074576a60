import { DATE_FORMATS } from '@kerbside/domain/dates/calendar-date';
import { DECIMAL_MARKS, ENCODINGS } from '@kerbside/domain/imports/import-mapping';
import { Box } from '@kerbside/ui';
import { useTranslation } from 'react-i18next';
import type { ImportFile } from '../generated/endpoints';
import type { ImportRequest } from './import-state';
import { LabelledSelect } from './labelled-select';

const HEADER_ROWS = Array.from({ length: 31 }, (_, row) => row);

export type Formats = Pick<ImportRequest, 'date_format' | 'decimal_mark'>;

interface ReadingChoicesProps {
  file: ImportFile;
  formats: Formats;
  onFormats(formats: Formats): void;
  /** These decide which columns there are, so the file is read again. */
  onReread(changes: Pick<ImportRequest, 'sheet' | 'header_row' | 'encoding'>): void;
}

export function ReadingChoices({ file, formats, onFormats, onReread }: ReadingChoicesProps) {
  const { t } = useTranslation('mf-jobs');
  const automatic = { value: '', label: t('import.mapping.automatic') };
  const plain = (value: string) => ({ value, label: value });
  const encodings = ENCODINGS.map((value) => ({ value, label: t(`import.encodings.${value}`) }));
  const isListed = encodings.some(({ value }) => value === file.encoding);

  return (
    <Box sx={{ display: 'grid', gridTemplateColumns: 'repeat(auto-fit, minmax(140px, 1fr))', gap: 1.5 }}>
      {file.sheets.length > 1 && (
        <LabelledSelect
          label={t('import.mapping.sheet')}
          value={file.sheet ?? ''}
          options={file.sheets.map(plain)}
          onChange={(sheet) => onReread({ sheet, header_row: undefined })}
        />
      )}
      <LabelledSelect
        label={t('import.mapping.headerRow')}
        value={String(file.header_row)}
        options={[...new Set([...HEADER_ROWS, file.header_row])].map((row) => ({
          value: String(row),
          label: row === 0 ? t('import.mapping.noHeader') : t('import.mapping.row', { row }),
        }))}
        onChange={(row) => onReread({ header_row: Number(row) })}
      />
      {file.encoding && (
        <LabelledSelect
          label={t('import.mapping.encoding')}
          value={file.encoding}
          options={isListed ? encodings : [plain(file.encoding), ...encodings]}
          onChange={(chosen) => onReread({ encoding: ENCODINGS.find((encoding) => encoding === chosen) })}
        />
      )}
      <LabelledSelect
        label={t('import.mapping.dateFormat')}
        value={formats.date_format ?? ''}
        options={[automatic, ...DATE_FORMATS.map(plain)]}
        onChange={(chosen) =>
          onFormats({ ...formats, date_format: DATE_FORMATS.find((format) => format === chosen) })
        }
      />
      <LabelledSelect
        label={t('import.mapping.decimalMark')}
        value={formats.decimal_mark ?? ''}
        options={[
          automatic,
          { value: '.', label: t('import.mapping.point') },
          { value: ',', label: t('import.mapping.comma') },
        ]}
        onChange={(chosen) =>
          onFormats({ ...formats, decimal_mark: DECIMAL_MARKS.find((mark) => mark === chosen) })
        }
      />
    </Box>
  );
}
