import { Alert, Box, Button, Dialog, fontFamily, Stack, Typography } from '@kerbside/ui';
import { useTranslation } from 'react-i18next';
import type { ActionReport } from './use-job-actions';

interface RefusalsDialogProps {
  /** For an action that does something other than change jobs. */
  title?: string;
  report: ActionReport;
  onClose(): void;
}

/** Every job that an action refused, under its reason. */
export function RefusalsDialog({ title, report, onClose }: RefusalsDialogProps) {
  const { t } = useTranslation('mf-jobs');
  const { message, refused, undo } = report;
  const reasons = [...new Set(refused.map((job) => job.message))];

  function undoAndClose() {
    onClose();
    undo?.();
  }

  return (
    <Dialog
      title={title ?? t('actions.refused', { count: refused.length })}
      onClose={onClose}
      actions={
        <Button variant="contained" onClick={onClose} autoFocus>
          {t('actions.done')}
        </Button>
      }
    >
      <Stack spacing={2}>
        {message && (
          <Alert severity="success" action={undo && <Button onClick={undoAndClose}>{t('ui:undo')}</Button>}>
            {message}
          </Alert>
        )}
        {reasons.map((reason) => (
          <div key={reason}>
            <Typography variant="subtitle1">{reason}</Typography>
            <Box
              component="ul"
              aria-label={reason}
              sx={{
                columnWidth: 120,
                m: 0,
                mt: 0.5,
                p: 0,
                listStyle: 'none',
                typography: 'body2',
                fontFamily: fontFamily.mono,
                overflowWrap: 'anywhere',
              }}
            >
              {refused
                .filter((job) => job.message === reason)
                .map((job) => (
                  <li key={job.id}>{job.do_number ?? t('actions.unknownJob')}</li>
                ))}
            </Box>
          </div>
        ))}
      </Stack>
    </Dialog>
  );
}
