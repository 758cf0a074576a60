import { Box, Button, color, IconButton, radius, styled } from '@kerbside/ui';
import { X } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { useBench } from '../bench-context';
import { MoveOutcome } from '../move-outcome';

const Notice = styled('div')(({ theme }) => ({
  ...theme.typography.body2,
  display: 'flex',
  alignItems: 'center',
  position: 'absolute',
  inset: 'auto 12px 32px',
  width: 'fit-content',
  gap: 8,
  margin: '0 auto',
  '&:not(:empty)': {
    padding: '6px 6px 6px 14px',
    border: `1px solid ${color.inputBorder}`,
    borderRadius: radius.dialog,
    backgroundColor: color.surface,
  },
  // The map may be scrolled out of sight there.
  [theme.breakpoints.down('lg')]: { position: 'fixed', inset: 'auto 8px 8px', zIndex: theme.zIndex.fab },
}));

/** What the last move did, with Undo; or why it was refused. */
export function MoveNotice() {
  const { t } = useTranslation('mf-routing');
  const { moves, draft, screen, canEdit } = useBench();
  const report = screen.panel ? undefined : moves.report;
  const forceable = report?.forceable;
  return (
    <Notice role="status" aria-label={t('bench.move.last')}>
      {report && (
        <>
          <Box sx={{ display: 'grid', flex: 1, mr: 1, minWidth: 0, overflowWrap: 'anywhere' }}>
            <strong style={{ fontWeight: 600 }}>{report.title}</strong>
            <MoveOutcome outcome={report.outcome} />
          </Box>
          {forceable && (
            <Button disabled={!canEdit} onClick={() => moves.make(forceable, { force: true })}>
              {t('bench.move.force')}
            </Button>
          )}
          {report.isMade && (
            <Button disabled={!canEdit} onClick={draft.undo}>
              {t('bench.undo')}
            </Button>
          )}
          <IconButton aria-label={t('ui:close')} onClick={moves.dismissReport}>
            <X />
          </IconButton>
        </>
      )}
    </Notice>
  );
}
