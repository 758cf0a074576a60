import { SPREADSHEET_FORMATS, type SpreadsheetFormat } from '@kerbside/domain/exports/export-limits';
import type { JobType } from '@kerbside/domain/jobs/job-status';
import { fetchAndSave } from '@kerbside/platform/save-file';
import { Link, useToast } from '@kerbside/ui';
import { Fragment } from 'react';
import { useTranslation } from 'react-i18next';

interface TemplateButtonsProps {
  of: 'jobs' | 'contacts';
  type?: JobType;
  groupId?: string;
}

/** A line of text, with a link for each format. */
export function TemplateButtons({ of, type, groupId }: TemplateButtonsProps) {
  const { t } = useTranslation('mf-jobs');
  const toast = useToast();

  async function download(format: SpreadsheetFormat) {
    const query = new URLSearchParams({
      format,
      ...(type && { type }),
      ...(groupId && { group_id: groupId }),
    });
    const { error } = await fetchAndSave(`/${of}/template?${query}`);
    if (error) toast({ severity: 'error', message: t('export.noTemplate') });
  }

  return (
    <span>
      {t('export.template')}
      {SPREADSHEET_FORMATS.map((format, at) => (
        <Fragment key={format}>
          {at === 0 ? ' ' : ' · '}
          <Link
            component="button"
            type="button"
            aria-label={t('export.templateAs', { format: t(`export.formats.${format}`) })}
            sx={{ font: 'inherit', verticalAlign: 'baseline' }}
            onClick={() => download(format)}
          >
            {t(`export.formats.${format}`)}
          </Link>
        </Fragment>
      ))}
    </span>
  );
}
