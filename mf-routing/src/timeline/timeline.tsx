import { Box, color, hairline, IconButton, styled, Typography } from '@kerbside/ui';
import { useVirtualizer } from '@tanstack/react-virtual';
import { ChevronDown, ChevronUp, ZoomIn, ZoomOut } from 'lucide-react';
import { type CSSProperties, useEffect, useMemo, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { clock } from '../plan/use-figures';
import { useBench } from '../workbench/bench-context';
import { across, Lane } from './lane';
import { HOUR_SECONDS, type Hours, hoursOf, SPAN_KINDS } from './route-spans';
import { AXIS_PIXELS, LABEL_PIXELS, LANE_PIXELS, Lanes, spanLooks } from './timeline-styles';
import { useNowSeconds } from './use-now-seconds';

const MOST_ZOOM = 8;
const LEAST_HOUR_PIXELS = 44;

const Legend = styled('ul')(({ theme }) => ({
  ...theme.typography.caption,
  ...spanLooks,
  '--route': color.textSecondary,
  display: 'flex',
  flex: 1,
  gap: 16,
  margin: 0,
  padding: 0,
  overflow: 'hidden',
  color: color.textSecondary,
  '& li': { display: 'flex', alignItems: 'center', gap: 6 },
  '& [data-kind]': { width: 16 },
  [theme.breakpoints.down('sm')]: { visibility: 'hidden' },
}));

function Sheet({ hours, zoom }: { hours: Hours; zoom: number }) {
  const { t } = useTranslation('mf-routing');
  const { plan, routes, view } = useBench();
  const scroller = useRef<HTMLDivElement>(null);
  const now = useNowSeconds(plan.date);
  const nowSeconds =
    now !== undefined && now >= hours.fromSeconds && now <= hours.toSeconds ? now : undefined;
  const lanes = useVirtualizer({
    count: routes.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => LANE_PIXELS,
    paddingStart: AXIS_PIXELS,
    scrollPaddingStart: AXIS_PIXELS,
    overscan: 4,
  });
  const focusedIndex = routes.findIndex(({ vehicle_id }) => vehicle_id === view.focusedIds[0]);
  useEffect(() => {
    if (focusedIndex >= 0) lanes.scrollToIndex(focusedIndex);
  }, [lanes, focusedIndex]);

  const hourCount = (hours.toSeconds - hours.fromSeconds) / HOUR_SECONDS;
  const ticks = Array.from({ length: hourCount }, (_, hour) => hours.fromSeconds + hour * HOUR_SECONDS);
  const size = {
    width: `${zoom * 100}%`,
    minWidth: LABEL_PIXELS + hourCount * LEAST_HOUR_PIXELS * zoom,
    height: lanes.getTotalSize() + 4,
    '--hour': `${100 / hourCount}%`,
  } as CSSProperties;

  return (
    <Box ref={scroller} data-scrolls sx={{ maxHeight: '26dvh', overflow: 'auto' }}>
      <Lanes style={size}>
        <div className="axis" aria-hidden>
          <div className="name" />
          <div className="track">
            {ticks.map((seconds) => (
              <span key={seconds} style={across(hours, seconds)}>
                {clock(seconds)}
              </span>
            ))}
            {nowSeconds !== undefined && (
              <div className="now" title={t('timeline.now')} style={across(hours, nowSeconds)} />
            )}
          </div>
        </div>
        {lanes.getVirtualItems().map(({ index, start }) => {
          const route = routes[index];
          return (
            route && (
              <Lane key={route.vehicle_id} route={route} hours={hours} nowSeconds={nowSeconds} top={start} />
            )
          );
        })}
      </Lanes>
    </Box>
  );
}

/** A lane for each driver, under the map. */
export function Timeline({ startsOpen }: { startsOpen: boolean }) {
  const { t } = useTranslation('mf-routing');
  const timed = useBench().routes.flatMap(({ times }) => times ?? []);
  const [isOpen, setOpen] = useState(startsOpen);
  const [zoom, setZoom] = useState(1);
  const { fromSeconds, toSeconds } = hoursOf(timed);
  const hours = useMemo(() => ({ fromSeconds, toSeconds }), [fromSeconds, toSeconds]);
  if (timed.length === 0) return null;

  return (
    <Box
      component="section"
      aria-label={t('timeline.title')}
      sx={{ borderTop: hairline, bgcolor: color.surface }}
    >
      <Box sx={{ display: 'flex', alignItems: 'center', height: 32, pl: 2, pr: 1, gap: 0.5 }}>
        <Typography
          variant="subtitle2"
          component="h2"
          sx={{ flex: isOpen ? `0 0 ${LABEL_PIXELS - 16}px` : 1 }}
        >
          {t('timeline.title')}
        </Typography>
        {isOpen && (
          <>
            <Legend>
              {SPAN_KINDS.map((kind) => (
                <li key={kind}>
                  <span data-kind={kind} />
                  {t(`timeline.kinds.${kind}`)}
                </li>
              ))}
            </Legend>
            <IconButton
              size="small"
              aria-label={t('timeline.zoomOut')}
              disabled={zoom === 1}
              onClick={() => setZoom(zoom / 2)}
            >
              <ZoomOut />
            </IconButton>
            <IconButton
              size="small"
              aria-label={t('timeline.zoomIn')}
              disabled={zoom === MOST_ZOOM}
              onClick={() => setZoom(zoom * 2)}
            >
              <ZoomIn />
            </IconButton>
          </>
        )}
        <IconButton
          size="small"
          aria-label={t(isOpen ? 'timeline.hide' : 'timeline.show')}
          onClick={() => setOpen(!isOpen)}
        >
          {isOpen ? <ChevronDown /> : <ChevronUp />}
        </IconButton>
      </Box>
      {isOpen && <Sheet hours={hours} zoom={zoom} />}
    </Box>
  );
}
