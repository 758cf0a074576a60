import { apiUrl, getAccessToken } from '@kerbside/api';
import { SPREADSHEET_FORMATS, type SpreadsheetFormat } from '@kerbside/domain/exports/export-limits';
import type { JobType } from '@kerbside/domain/jobs/job-status';
import { Link, useToast } from '@kerbside/ui';
import { Fragment } from 'react';
import { useTranslation } from 'react-i18next';
import { saveFile } from './save-file';

/** Long enough for any browser to have begun saving. */
const BLOB_KEPT_MS = 60_000;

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
    const headers = { Authorization: `Bearer ${await getAccessToken()}` };
    const reply = await fetch(apiUrl(`/api/v2/${of}/template?${query}`), { headers }).catch(() => undefined);
    if (!reply?.ok) return toast({ severity: 'error', message: t('export.noTemplate') });
    const name = /filename="(.+?)"/.exec(reply.headers.get('content-disposition') ?? '')?.[1];
    const href = URL.createObjectURL(await reply.blob());
    saveFile(href, name ?? `${of}.${format}`);
    setTimeout(() => URL.revokeObjectURL(href), BLOB_KEPT_MS);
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
