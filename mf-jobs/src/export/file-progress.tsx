import { toApiError } from '@kerbside/api';
import { FILE_KEPT_DAYS } from '@kerbside/domain/exports/file-kinds';
import { errorMessage } from '@kerbside/platform';
import { useDeliverFile } from '@kerbside/platform/deliver-file';
import { Alert, Box, Button, color, Dialog, LinearProgress, Stack, Typography } from '@kerbside/ui';
import { useEffect, useEffectEvent, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { useCancelFileLogEntryMutation, useGetFileLogEntryQuery } from '../generated/endpoints';

/** Live events bring the progress; this is for when the socket is down. */
const POLL_MS = 2000;

interface FileProgressProps {
  id: string;
  /** What the user asked for, which words its Cancel and its failure. */
  task?: 'export' | 'print';
  onClose(): void;
}

/** Follows a file that is being made in the background, and downloads it when it is ready. */
export function FileProgress({ id, task = 'export', onClose }: FileProgressProps) {
  const { t } = useTranslation('mf-jobs');
  const deliver = useDeliverFile();
  const { currentData, error } = useGetFileLogEntryQuery({ id }, { pollingInterval: POLL_MS });
  const [cancel, cancelling] = useCancelFileLogEntryMutation();
  const entry = currentData?.data;

  const hasEnded = entry?.status === 'completed' || entry?.status === 'cancelled';
  const finished = useRef<string>(undefined);
  const finish = useEffectEvent(() => {
    if (finished.current === id) return;
    finished.current = id;
    if (entry?.status === 'completed') deliver(entry);
    onClose();
  });
  useEffect(() => {
    if (hasEnded) finish();
  }, [hasEnded]);

  // The work goes on while the server is out of reach, so only a refusal ends the wait.
  const { status } = toApiError(error);
  const failure =
    status >= 400 && status < 500
      ? t('platform:files.gone')
      : entry?.status === 'failed' && t(`${task}.failed`, { reason: entry.message });

  return (
    <Dialog
      title={t('export.preparing')}
      size="small"
      onClose={onClose}
      actions={
        failure ? (
          <Button onClick={onClose}>{t('ui:close')}</Button>
        ) : (
          <>
            <Button loading={cancelling.isLoading} onClick={() => cancel({ id })}>
              {t(`${task}.cancel`)}
            </Button>
            <Button variant="contained" onClick={onClose}>
              {t('export.carryOn')}
            </Button>
          </>
        )
      }
    >
      {failure ? (
        <Alert severity="error">{failure}</Alert>
      ) : (
        <Stack spacing={1.5}>
          {cancelling.error && <Alert severity="error">{errorMessage(cancelling.error)}</Alert>}
          <Box sx={{ display: 'flex', flexWrap: 'wrap', justifyContent: 'space-between', columnGap: 2 }}>
            <Typography
              variant="subtitle1"
              component="span"
              sx={{ overflowWrap: 'anywhere', minHeight: '1lh' }}
            >
              {entry?.name}
            </Typography>
            <Typography role="status">{entry && t('export.counted', entry)}</Typography>
          </Box>
          <LinearProgress
            aria-label={t('export.preparing')}
            variant={entry?.processed ? 'determinate' : 'indeterminate'}
            value={entry?.progress}
          />
          <Typography variant="body2" sx={{ color: color.textSecondary }}>
            {t('export.mayClose', { days: FILE_KEPT_DAYS })}
          </Typography>
        </Stack>
      )}
    </Dialog>
  );
}
