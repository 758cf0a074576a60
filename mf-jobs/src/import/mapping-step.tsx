import { IMPORT_FIELDS, type ImportField } from '@kerbside/domain/imports/import-mapping';
import { isSettable } from '@kerbside/domain/job-settings/field-settings';
import { useJobFields } from '@kerbside/platform';
import { Alert, Box, Checkbox, Stack } from '@kerbside/ui';
import type { ComponentProps } from 'react';
import { useTranslation } from 'react-i18next';
import type { ImportFile, JobImport } from '../generated/endpoints';
import { filledColumns, type MappingDraft, withFields } from './mapping-draft';
import { MappingTable } from './mapping-table';
import { ReadingChoices } from './reading-choices';

const FIRST_FIELDS: ImportField[] = ['do_number', 'date', 'address'];
/** People meet these as a group's name and as the status. */
const API_ONLY: ImportField[] = ['group_id', 'contractor_group_id', 'primary_job_status'];

interface MappingStepProps {
  result: JobImport;
  file: ImportFile;
  draft: MappingDraft;
  groupName?: string;
  onChange(draft: MappingDraft): void;
  onReread: ComponentProps<typeof ReadingChoices>['onReread'];
}

export function MappingStep({ result, file, draft, groupName, onChange, onReread }: MappingStepProps) {
  const { t, i18n } = useTranslation('mf-jobs');
  const jobFields = useJobFields();
  const labelOf = (field: string) =>
    isSettable(field) ? jobFields.label(field) : t(`domain:importFields.${field}`);
  const isOffered = (field: ImportField) =>
    draft.fields.includes(field) ||
    (!API_ONLY.includes(field) && jobFields.isShown(isSettable(field) ? field : 'time_window'));
  const optionOf = (value: ImportField) => ({ value, label: labelOf(value) });
  const options = [
    ...FIRST_FIELDS.map(optionOf),
    ...IMPORT_FIELDS.filter((field) => !FIRST_FIELDS.includes(field) && isOffered(field))
      .map(optionOf)
      .sort((a, b) => a.label.localeCompare(b.label, i18n.language)),
  ];

  const given = draft.fields.flatMap((field) =>
    field ? labelOf(field === 'address_1' ? 'address' : field) : [],
  );
  const missing = result.missing_headers.filter((header) => !given.includes(header));
  const columns = filledColumns(file);
  const hasGuesses = columns.some(({ suggested }) => suggested);
  const problem =
    missing.length > 0 ? t('import.mapping.missing', { headers: missing.join(', ') }) : result.errors[0];

  return (
    <Stack spacing={2}>
      {problem ? (
        <Alert severity="warning">{problem}</Alert>
      ) : (
        <Alert severity="info">{t(`import.mapping.intro.${hasGuesses ? 'guessed' : file.layout}`)}</Alert>
      )}
      <ReadingChoices
        file={file}
        formats={draft.formats}
        onFormats={(formats) => onChange({ ...draft, formats })}
        onReread={onReread}
      />
      {columns.length > 0 && file.header_row > 0 && (
        <Box component="label" sx={{ display: 'flex', gap: 1, cursor: 'pointer', input: { mt: '2px' } }}>
          <Checkbox
            checked={draft.saves}
            onChange={({ target }) => onChange({ ...draft, saves: target.checked })}
          />
          {groupName ? t('import.mapping.saveForGroup', { group: groupName }) : t('import.mapping.save')}
        </Box>
      )}
      {columns.length > 0 && (
        <MappingTable
          columns={columns}
          fields={draft.fields}
          options={options}
          onChange={(fields) => onChange(withFields(draft, fields))}
        />
      )}
    </Stack>
  );
}
