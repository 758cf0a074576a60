import type { JobType } from '@kerbside/domain/jobs/job-status';
import { useDateFormats, useGroupList, usePermission, useProfile } from '@kerbside/platform';
import { Alert, Box, Checkbox, color, Stack, Typography } from '@kerbside/ui';
import { useTranslation } from 'react-i18next';
import { TemplateButtons } from '../export/template-buttons';
import { FileDrop } from './file-drop';
import { LabelledSelect } from './labelled-select';

export interface ImportChoice {
  file?: File;
  replaces: boolean;
  /** Its jobs go to this group, and its import settings read the file. */
  groupId?: string;
}

interface ImportFormProps {
  date: string;
  type?: JobType;
  choice: ImportChoice;
  error?: string;
  onChange(choice: ImportChoice): void;
}

export function ImportForm({ date, type, choice, error, onChange }: ImportFormProps) {
  const { t } = useTranslation('mf-jobs');
  const formats = useDateFormats();
  const dateFormat = useProfile().current_organization.date_format;
  const mayDelete = usePermission('jobs.delete');
  const mayUpdate = usePermission('jobs.update');
  const groups = useGroupList();
  const { file, replaces, groupId } = choice;

  return (
    <Stack spacing={2}>
      {error && <Alert severity="error">{error}</Alert>}
      <FileDrop file={file} onFile={(chosen) => onChange({ ...choice, file: chosen })} />
      {groups.options.length > 0 && (
        <LabelledSelect
          label={t('import.group')}
          value={groupId ?? ''}
          options={[{ value: '', label: t('import.groupOfRow') }, ...groups.options]}
          onChange={(chosen) => onChange({ ...choice, groupId: chosen || undefined })}
        />
      )}
      <Box
        component="ul"
        sx={{ m: 0, pl: 2.5, typography: 'body2', color: color.textSecondary, 'li + li': { mt: 0.5 } }}
      >
        <li>{t('import.hints.columns')}</li>
        <li>
          {t(groupId ? 'import.hints.groupDates' : 'import.hints.dates', {
            date: formats.date(date),
            dateFormat,
          })}
        </li>
        <li>{t('import.hints.shops')}</li>
        <li>
          <TemplateButtons of="jobs" type={type} groupId={groupId} />
        </li>
      </Box>
      {mayDelete && mayUpdate && (
        <Box component="label" sx={{ display: 'flex', gap: 1, cursor: 'pointer', input: { mt: '2px' } }}>
          <Checkbox
            checked={replaces}
            onChange={({ target }) => onChange({ file, groupId, replaces: target.checked })}
          />
          <span>
            {t('import.replace.label', { date: formats.date(date) })}
            <Typography
              variant="caption"
              component="span"
              sx={{ display: 'block', color: color.textSecondary }}
            >
              {t('import.replace.hint')}
            </Typography>
          </span>
        </Box>
      )}
    </Stack>
  );
}
