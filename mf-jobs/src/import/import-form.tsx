import { MAX_IMPORT_BYTES, MAX_IMPORT_MEGABYTES } from '@kerbside/domain/imports/import-limits';
import type { JobType } from '@kerbside/domain/jobs/job-status';
import { useDateFormats, usePermission, useProfile } from '@kerbside/platform';
import { Alert, Box, Checkbox, color, Link, Stack, Typography } from '@kerbside/ui';
import i18next from 'i18next';
import { useTranslation } from 'react-i18next';
import { FileDrop } from './file-drop';
import { templateUrl } from './template';

export interface ImportChoice {
  file?: File;
  replaces: boolean;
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
  const { file, replaces, problem = error } = choice;

  function choose([chosen, ...others]: File[]) {
    if (!chosen) return;
    const tooLarge = t('import.tooLarge', { name: chosen.name, megabytes: MAX_IMPORT_MEGABYTES });
    if (others.length > 0) onChange({ replaces, problem: t('import.oneFile') });
    else if (chosen.size > MAX_IMPORT_BYTES) onChange({ replaces, problem: tooLarge });
    else if (chosen.size === 0) onChange({ replaces, problem: t('import.empty', { name: chosen.name }) });
    else onChange({ replaces, file: chosen });
  }

  return (
    <Stack spacing={2}>
      {problem && <Alert severity="error">{problem}</Alert>}
      <FileDrop file={file} onFiles={choose} />
      <Box
        component="ul"
        sx={{ m: 0, pl: 2.5, typography: 'body2', color: color.textSecondary, 'li + li': { mt: 0.5 } }}
      >
        <li>
          {t('import.hints.columns')}{' '}
          <Link href={templateUrl(type, (key) => i18next.t(key))} download={t('import.templateName')}>
            {t('import.template')}
          </Link>
        </li>
        <li>{t('import.hints.dates', { date: formats.date(date), dateFormat })}</li>
        <li>{t('import.hints.shops')}</li>
      </Box>
      {mayDelete && mayUpdate && (
        <Box component="label" sx={{ display: 'flex', gap: 1, cursor: 'pointer', input: { mt: '2px' } }}>
          <Checkbox
            checked={replaces}
            onChange={({ target }) => onChange({ file, replaces: target.checked })}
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
