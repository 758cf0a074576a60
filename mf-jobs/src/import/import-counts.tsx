import { Box, color, hairline, radius, Typography } from '@kerbside/ui';
import { useTranslation } from 'react-i18next';
import type { JobImport } from '../generated/endpoints';

type Counts = Pick<JobImport, 'created' | 'updated' | 'unchanged' | 'deleted' | 'refused' | 'preview'> & {
  skipped?: number;
};

export function ImportCounts({ result }: { result: Counts }) {
  const { t, i18n } = useTranslation('mf-jobs');
  const { created, updated, unchanged, deleted, refused, skipped = refused, preview } = result;
  const counts = { created, updated, unchanged, deleted, leftOut: skipped - refused, refused };
  const always = ['created', 'unchanged', 'refused'];
  const shown = Object.entries(counts).filter(([name, count]) => count > 0 || always.includes(name));

  return (
    <Box
      component="dl"
      sx={{
        display: 'grid',
        gridTemplateColumns: 'repeat(auto-fit, minmax(76px, 1fr))',
        gap: 1.5,
        m: 0,
        px: 2,
        py: 1.5,
        border: hairline,
        borderRadius: radius.control,
      }}
    >
      {shown.map(([name, count]) => {
        const isLoss = name === 'refused' || name === 'deleted';
        const tone = count === 0 ? color.textSecondary : isLoss ? color.status.failed.text : color.text;
        return (
          <div key={name}>
            <Typography component="dt" variant="caption" sx={{ color: color.textSecondary }}>
              {t(`import.${preview ? 'previewCounts' : 'counts'}.${name}`)}
            </Typography>
            <Typography component="dd" variant="figure" sx={{ color: tone }}>
              {count.toLocaleString(i18n.language)}
            </Typography>
          </div>
        );
      })}
    </Box>
  );
}
