import { isSettable } from '@kerbside/domain/job-settings/field-settings';
import { useDateFormats, useJobFields } from '@kerbside/platform';
import { Box, Button, color, fontFamily, SegmentedControl, Typography } from '@kerbside/ui';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { ImportSampleJob, JobImport } from '../generated/endpoints';
import { rowTable } from './plain-table';

/** What cannot be seen elsewhere comes first. */
const FATES = ['updated', 'deleted', 'created', 'unchanged'] as const;
const FIRST_JOBS = 5;

function Changes({ changes }: Pick<ImportSampleJob, 'changes'>) {
  const { t } = useTranslation('mf-jobs');
  const fields = useJobFields();
  return changes.map(({ field, from, to }) => {
    const label = isSettable(field) ? fields.label(field) : t(`domain:fields.${field}`);
    const blank = t('import.preview.blank');
    return (
      <div key={field}>
        {from === null && to === null
          ? t('import.preview.changed', { label })
          : t('import.preview.change', { label, from: from ?? blank, to: to ?? blank })}
      </div>
    );
  });
}

/** The first jobs of each fate, as they were read. */
export function PreviewJobs({ result }: { result: JobImport }) {
  const { t } = useTranslation('mf-jobs');
  const formats = useDateFormats();
  const fields = useJobFields();
  const fates = FATES.filter((fate) => result.sample_jobs.some((job) => job.fate === fate));
  const [fate, setFate] = useState(fates[0]);
  const [showsAll, setShowsAll] = useState(false);
  if (!fate) return null;
  const all = result.sample_jobs.filter((job) => job.fate === fate);
  const jobs = showsAll || all.length <= FIRST_JOBS + 1 ? all : all.slice(0, FIRST_JOBS);
  const title = t(`import.previewCounts.${fate}`);

  return (
    <section>
      {fates.length > 1 ? (
        <Box sx={{ mb: 0.5, overflowX: 'auto' }}>
          <SegmentedControl
            label={t('import.preview.show')}
            value={fate}
            options={fates.map((value) => ({ value, label: t(`import.previewCounts.${value}`) }))}
            onChange={(chosen) => setFate(fates.find((each) => each === chosen))}
          />
        </Box>
      ) : (
        <Typography variant="h3" sx={{ mb: 0.5 }}>
          {title}
        </Typography>
      )}
      <Box component="table" aria-label={title} sx={rowTable}>
        <thead>
          <tr>
            <th scope="col">{t('import.columns.row')}</th>
            <th scope="col">{fields.label('do_number')}</th>
            <th scope="col">{t(fate === 'updated' ? 'import.columns.changes' : 'import.columns.job')}</th>
          </tr>
        </thead>
        <tbody>
          {jobs.map(({ row, do_number, date, recipient, address, items, changes }) => (
            <tr key={`${row} ${do_number} ${date}`}>
              <td>{row}</td>
              <td style={{ fontFamily: fontFamily.mono }}>{do_number}</td>
              <td>
                {fate === 'updated' ? (
                  <Changes changes={changes} />
                ) : (
                  <Box
                    sx={{ display: 'flex', flexWrap: 'wrap', justifyContent: 'space-between', columnGap: 2 }}
                  >
                    <span>{[recipient, address].filter(Boolean).join(' · ')}</span>
                    <Box component="span" sx={{ color: color.textSecondary }}>
                      {[items > 0 && t('import.preview.items', { count: items }), formats.date(date)]
                        .filter(Boolean)
                        .join(' · ')}
                    </Box>
                  </Box>
                )}
              </td>
            </tr>
          ))}
        </tbody>
      </Box>
      {jobs.length < all.length && (
        <Button variant="text" sx={{ mt: 0.5 }} onClick={() => setShowsAll(true)}>
          {t(all.length < result[fate] ? 'import.preview.showFirst' : 'import.showAll', {
            count: all.length,
          })}
        </Button>
      )}
    </section>
  );
}
