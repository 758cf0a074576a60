import { Box, color, LinearProgress, Stack, Typography } from '@kerbside/ui';
import { useTranslation } from 'react-i18next';
import type { JobImport } from '../generated/endpoints';

interface ImportProgressProps {
  filename?: string;
  /** Absent until the server has the file. */
  latest?: Pick<JobImport, 'filename' | 'total' | 'processed' | 'progress'> & { preview?: boolean };
}

export function ImportProgress({ filename, latest }: ImportProgressProps) {
  const { t } = useTranslation('mf-jobs');
  const isCounting = latest !== undefined && latest.total > 0;
  const stage = isCounting ? (latest.preview ? 'checking' : 'importing') : latest ? 'reading' : 'uploading';
  return (
    <Stack spacing={1.5} sx={{ justifyContent: 'center', minHeight: 168 }}>
      <Box sx={{ display: 'flex', flexWrap: 'wrap', justifyContent: 'space-between', columnGap: 2 }}>
        <Typography variant="h3" sx={{ overflowWrap: 'anywhere' }}>
          {latest?.filename ?? filename}
        </Typography>
        <Typography role="status">
          {t(`import.progress.${stage}`, { done: latest?.processed, total: latest?.total })}
        </Typography>
      </Box>
      <LinearProgress
        aria-label={t('import.progress.label')}
        variant={isCounting ? 'determinate' : 'indeterminate'}
        value={latest?.progress}
      />
      <Typography variant="body2" sx={{ color: color.textSecondary, minHeight: '1lh' }}>
        {latest && !latest.preview && t('import.progress.mayClose')}
      </Typography>
    </Stack>
  );
}
