import { CONTACT_FILE_FIELDS, contactFieldLabelKey } from '@kerbside/domain/contacts/contact-fields';
import { ENCODINGS } from '@kerbside/domain/imports/import-mapping';
import { Stack, Typography } from '@kerbside/ui';
import { useTranslation } from 'react-i18next';
import type { ContactImport } from '../../generated/endpoints';
import { LabelledSelect } from '../../import/labelled-select';
import { MappingTable } from '../../import/mapping-table';
import type { ContactImportRequest } from './use-contact-import';

/** How the user has said that the file is to be read. */
export type Reading = Pick<ContactImportRequest, 'mapping' | 'encoding'>;

interface ContactColumnsProps {
  result: ContactImport;
  reading: Reading;
  onChange(reading: Reading): void;
  /** An encoding changes the headers themselves, so the file is read again. */
  onReread(reading: Reading): void;
}

export function ContactColumns({ result, reading, onChange, onReread }: ContactColumnsProps) {
  const { t } = useTranslation('mf-jobs');
  const { columns, missing_headers: missing } = result;
  const toMapping = (fields: (string | null)[]) =>
    columns.map(({ header }, at) => ({
      header,
      field: CONTACT_FILE_FIELDS.find((name) => name === fields[at]) ?? null,
    }));

  return (
    <Stack spacing={2}>
      <Typography role="status">
        {t(missing.length > 0 ? 'contacts.import.mapMissing' : 'contacts.import.map', {
          headers: missing.join(', '),
        })}
      </Typography>
      {!/\.(xls[xm]?|ods)$/i.test(result.filename) && (
        <LabelledSelect
          label={t('import.mapping.encoding')}
          value={reading.encoding ?? ''}
          options={[
            { value: '', label: t('import.mapping.automatic') },
            ...ENCODINGS.map((value) => ({ value, label: t(`import.encodings.${value}`) })),
          ]}
          onChange={(chosen) => onReread({ encoding: ENCODINGS.find((encoding) => encoding === chosen) })}
        />
      )}
      <MappingTable
        columns={columns}
        fields={(reading.mapping ?? columns).map(({ field }) => field)}
        options={CONTACT_FILE_FIELDS.map((value) => ({ value, label: t(contactFieldLabelKey(value)) }))}
        onChange={(fields) => onChange({ ...reading, mapping: toMapping(fields) })}
      />
    </Stack>
  );
}
