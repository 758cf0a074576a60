import { MAX_IMPORT_BYTES, MAX_IMPORT_MEGABYTES } from '@kerbside/domain/imports/import-limits';
import type { JobType } from '@kerbside/domain/jobs/job-status';
import { useDateFormats, useGroupList, usePermission, useProfile } from '@kerbside/platform';
import { Alert, Box, Checkbox, color, Link, Select, Stack, Typography } from '@kerbside/ui';
import { useTranslation } from 'react-i18next';
import { FileDrop } from './file-drop';
import { useTemplateUrl } from './use-template-url';

export interface ImportChoice {
  file?: File;
  replaces: boolean;
  /** Its jobs go to this group, and its import settings read the file. */
  groupId?: string;
  /** Why the last file offered was not taken. */
  problem?: string;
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
  const templateUrl = useTemplateUrl(type);
  const groups = useGroupList();
  const { file, replaces, groupId, problem = error } = choice;

  function choose([chosen, ...others]: File[]) {
    if (!chosen) return;
    const tooLarge = t('import.tooLarge', { name: chosen.name, megabytes: MAX_IMPORT_MEGABYTES });
    if (others.length > 0) onChange({ replaces, groupId, problem: t('import.oneFile') });
    else if (chosen.size > MAX_IMPORT_BYTES) onChange({ replaces, groupId, problem: tooLarge });
    else if (chosen.size === 0)
      onChange({ replaces, groupId, problem: t('import.empty', { name: chosen.name }) });
    else onChange({ replaces, groupId, file: chosen });
  }

  return (
    <Stack spacing={2}>
      {problem && <Alert severity="error">{problem}</Alert>}
      <FileDrop file={file} onFiles={choose} />
      {groups.options.length > 0 && (
        <Box component="label" sx={{ display: 'grid', gap: 0.5, typography: 'subtitle2' }}>
          {t('import.group')}
          <Select
            value={groupId ?? ''}
            options={[{ value: '', label: t('import.groupOfRow') }, ...groups.options]}
            onChange={({ target }) => onChange({ file, replaces, groupId: target.value || undefined })}
          />
        </Box>
      )}
      <Box
        component="ul"
        sx={{ m: 0, pl: 2.5, typography: 'body2', color: color.textSecondary, 'li + li': { mt: 0.5 } }}
      >
        <li>
          {t('import.hints.columns')}{' '}
          <Link href={templateUrl} download={t('import.templateName')}>
            {t('import.template')}
          </Link>
        </li>
        <li>
          {t(groupId ? 'import.hints.groupDates' : 'import.hints.dates', {
            date: formats.date(date),
            dateFormat,
          })}
        </li>
        <li>{t('import.hints.shops')}</li>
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
