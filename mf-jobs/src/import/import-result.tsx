import { useDateFormats } from '@kerbside/platform';
import { Alert, Box, Button, color, Link, Stack, Typography } from '@kerbside/ui';
import { Download } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import type { JobImport } from '../generated/endpoints';
import { ImportCounts } from './import-counts';
import { PreviewJobs } from './preview-jobs';
import { Section, TextSection } from './result-section';
import { RowErrors } from './row-errors';
import { useUndoText } from './undo-import';

const ROW_LISTS = ['unknown_jobs', 'conflicted_jobs', 'invalid_jobs'] as const;
const MAX_DAYS_SHOWN = 14;

interface ImportResultProps {
  result: JobImport;
  /** The day in view. */
  date: string;
  onShowDate(date: string): void;
}

function Verdict({ result }: { result: JobImport }) {
  const { t } = useTranslation('mf-jobs');
  const { status, preview, refused, created, updated, deleted, filename, undo } = result;
  const undoText = useUndoText();
  if (undo) return <Alert severity={undo.status === 'failed' ? 'error' : 'info'}>{undoText(undo)}</Alert>;
  if (status === 'failed') {
    const lists = ROW_LISTS.flatMap((list) => result[list]);
    const rows = new Set(lists.map(({ row }) => row)).size;
    const isAboutRows = rows > 0 && result.errors.length === 0;
    return (
      <Alert severity="error">
        {isAboutRows
          ? t('import.verdict.failedRows', { count: rows })
          : t('import.verdict.failed', { filename })}
      </Alert>
    );
  }
  if (preview) {
    const { layout = 'standard' } = result.file ?? {};
    const isNamed = layout !== 'standard' && layout !== 'chosen';
    return (
      <Alert severity="info">
        {[t('import.verdict.preview'), isNamed && t(`import.mapping.intro.${layout}`)]
          .filter(Boolean)
          .join(' ')}
      </Alert>
    );
  }
  if (refused > 0) return <Alert severity="warning">{t('import.verdict.partly', { count: refused })}</Alert>;
  if (created + updated + deleted === 0)
    return <Alert severity="info">{t('import.verdict.nothingNew')}</Alert>;
  return <Alert severity="success">{t('import.verdict.success')}</Alert>;
}

function Days({ result: { dates, preview }, date, onShowDate }: ImportResultProps) {
  const { t } = useTranslation('mf-jobs');
  const formats = useDateFormats();
  const [first, ...others] = dates;
  if (!first || (others.length === 0 && first.date === date)) return null;
  if (others.length === 0 || preview) {
    const days = dates.slice(0, MAX_DAYS_SHOWN).map((day) => formats.longDate(day.date));
    return <Typography>{t('import.landed', { days: days.join('; ') })}</Typography>;
  }
  return (
    <Section title={t('import.headings.days', { count: dates.length })}>
      <Box sx={{ display: 'flex', flexWrap: 'wrap', columnGap: 3, rowGap: 0.5, typography: 'body2' }}>
        {dates.slice(0, MAX_DAYS_SHOWN).map((day) => (
          <Box key={day.date} sx={{ color: color.textSecondary }}>
            <Link
              component="button"
              type="button"
              variant="body2"
              sx={{ verticalAlign: 'baseline', mr: 0.5 }}
              onClick={() => onShowDate(day.date)}
            >
              {formats.date(day.date)}
            </Link>{' '}
            {t('import.dayJobs', { count: day.jobs })}
          </Box>
        ))}
      </Box>
    </Section>
  );
}

export function ImportResult(props: ImportResultProps) {
  const { t } = useTranslation('mf-jobs');
  const { result } = props;
  return (
    <Stack spacing={2.5}>
      <Verdict result={result} />
      {(result.status === 'success' || result.processed > 0) && <ImportCounts result={result} />}
      {!result.undo && <Days {...props} />}
      {result.refused_rows_url && (
        <Button href={result.refused_rows_url} download startIcon={<Download />} sx={{ alignSelf: 'start' }}>
          {t('import.downloadRefused')}
        </Button>
      )}
      <TextSection
        title={t('import.headings.missing_headers')}
        lines={result.missing_headers.map((header) => t('import.missingHeader', { header }))}
      />
      <TextSection title={t('import.headings.errors')} lines={result.errors} />
      {ROW_LISTS.filter((list) => result[list].length > 0).map((list) => (
        <Section key={list} title={t(`import.headings.${list}`)}>
          <RowErrors label={t(`import.headings.${list}`)} errors={result[list]} />
        </Section>
      ))}
      <TextSection title={t('import.headings.warnings')} lines={result.warnings} />
      <PreviewJobs result={result} />
    </Stack>
  );
}
