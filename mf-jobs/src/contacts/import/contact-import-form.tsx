import { useGroupList } from '@kerbside/platform';
import { Box, Checkbox, color, Stack, Typography } from '@kerbside/ui';
import { useTranslation } from 'react-i18next';
import { TemplateButtons } from '../../export/template-buttons';
import { FileDrop } from '../../import/file-drop';
import { LabelledSelect } from '../../import/labelled-select';

export interface ContactImportChoice {
  file?: File;
  groupId?: string;
  replaces: boolean;
}

interface ContactImportFormProps {
  choice: ContactImportChoice;
  onChange(choice: ContactImportChoice): void;
}

export function ContactImportForm({ choice, onChange }: ContactImportFormProps) {
  const { t } = useTranslation('mf-jobs');
  const groups = useGroupList();
  const group = groups.options.find(({ value }) => value === choice.groupId)?.label;

  return (
    <Stack spacing={2}>
      <FileDrop file={choice.file} onFile={(file) => onChange({ ...choice, file })} />
      <Typography variant="body2" sx={{ color: color.textSecondary }}>
        {t('contacts.import.hint')} <TemplateButtons of="contacts" />
      </Typography>
      {groups.options.length > 0 && (
        <LabelledSelect
          label={t('domain:fields.group_name')}
          value={choice.groupId ?? ''}
          options={[{ value: '', label: t('import.groupOfRow') }, ...groups.options]}
          onChange={(groupId) => onChange({ ...choice, groupId: groupId || undefined })}
        />
      )}
      <Box component="label" sx={{ display: 'flex', gap: 1, cursor: 'pointer', input: { mt: '2px' } }}>
        <Checkbox
          checked={choice.replaces}
          onChange={({ target }) => onChange({ ...choice, replaces: target.checked })}
        />
        <span>
          {t(group ? 'contacts.import.replaceGroup' : 'contacts.import.replaceAll', { group })}
          <Typography
            variant="caption"
            component="span"
            sx={{ display: 'block', color: color.textSecondary }}
          >
            {t('contacts.import.replaceHint')}
          </Typography>
        </span>
      </Box>
    </Stack>
  );
}
