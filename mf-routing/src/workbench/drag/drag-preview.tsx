import { Box, color, fontFamily, radius, styled } from '@kerbside/ui';
import { memo } from 'react';
import { createPortal } from 'react-dom';
import { useTranslation } from 'react-i18next';
import { RouteBadge } from '../../plan/route-badge';
import { jobIdOf } from '../../plan/stop-key';
import { useBench } from '../bench-context';
import { MoveOutcome } from '../move-outcome';
import { useSignal } from '../signal';
import type { Drag } from './use-stop-drag';

const WIDTH_PIXELS = 296;
const OFFSET_PIXELS = 16;
/** Enough for a card with all four errors. */
const TALLEST_PIXELS = 170;

const Shield = styled('div')(({ theme }) => ({
  ...theme.typography.body2,
  position: 'fixed',
  zIndex: theme.zIndex.tooltip,
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  gap: 4,
  width: WIDTH_PIXELS,
  padding: '8px 12px',
  border: `1px solid ${color.inputBorder}`,
  borderRadius: radius.dialog,
  backgroundColor: color.surface,
  pointerEvents: 'none',
}));

const Words = memo(({ keys, to, outcome }: Omit<Drag, 'point'>) => {
  const { t } = useTranslation('mf-routing');
  const { jobs, routes, colorOf } = useBench();
  const route = routes.find(({ vehicle_id }) => vehicle_id === to?.vehicleId);
  const what =
    keys.length > 1 ? t('bench.stops', { count: keys.length }) : jobs.get(jobIdOf(keys[0] ?? ''))?.do_number;
  return (
    <>
      <Box
        sx={{ display: 'flex', alignItems: 'center', gap: 0.75, whiteSpace: 'nowrap', overflow: 'hidden' }}
      >
        <span style={{ fontFamily: keys.length > 1 ? undefined : fontFamily.mono, marginRight: 'auto' }}>
          {what}
        </span>
        {route && <RouteBadge color={colorOf(route.vehicle_id)} />}
        <strong>{to && (route?.vehicle_name ?? t('bench.list.unplanned'))}</strong>
      </Box>
      {outcome ? (
        <MoveOutcome outcome={outcome} />
      ) : (
        <Box sx={{ color: color.textSecondary }}>{t(to ? 'bench.move.working' : 'bench.move.dropHint')}</Box>
      )}
    </>
  );
});

/** Follows the pointer, and says what the drop would cost and which rules it would break. */
export function DragPreview() {
  const { t } = useTranslation('mf-routing');
  const drag = useSignal(useBench().drag.state, (state) => state);
  if (!drag) return null;
  const { point, ...words } = drag;
  const left = Math.min(point.clientX + OFFSET_PIXELS, window.innerWidth - WIDTH_PIXELS - OFFSET_PIXELS);
  const place =
    point.clientY + TALLEST_PIXELS < window.innerHeight
      ? { top: point.clientY + OFFSET_PIXELS }
      : { bottom: window.innerHeight - point.clientY + OFFSET_PIXELS };
  return createPortal(
    <Shield role="status" aria-label={t('bench.move.preview')} style={{ left, ...place }}>
      <Words {...words} />
    </Shield>,
    document.body,
  );
}
