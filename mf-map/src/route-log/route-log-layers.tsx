import { SpotLayer, TrailLayer } from '@kerbside/map';
import { useDateFormats, useUnits } from '@kerbside/platform';
import { color, hairline, IconButton, radius, styled } from '@kerbside/ui';
import { Pause, Play } from 'lucide-react';
import { useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { momentOf } from './log-entries';
import type { RouteLog } from './use-route-log';

const FRAME_MS = 50;
/** However long the day, it plays in about this time. */
const REPLAY_MS = 45_000;
const STEP_MS = 10_000;

const Bar = styled('div')(({ theme }) => ({
  ...theme.typography.body2,
  position: 'absolute',
  inset: 'auto 12px 36px',
  display: 'flex',
  alignItems: 'center',
  gap: 8,
  maxWidth: 720,
  margin: '0 auto',
  padding: '4px 12px 4px 4px',
  border: hairline,
  borderRadius: radius.dialog,
  backgroundColor: color.surface,
  '& input': { flex: 1, minWidth: 0, height: 24, accentColor: color.accent, cursor: 'pointer' },
}));

function Replay({ points, first, last }: { points: RouteLog['points']; first: number; last: number }) {
  const { t } = useTranslation('mf-map');
  const { time: clock } = useDateFormats();
  const units = useUnits();
  /** Undefined until the user starts, when the van's own marker says enough. */
  const [time, setTime] = useState<number>();
  const [wantsPlay, setWantsPlay] = useState(false);
  const shown = Math.min(time ?? last, last);
  const isPlaying = wantsPlay && shown < last;

  useEffect(() => {
    if (!isPlaying) return;
    const timer = setInterval(
      () => setTime((now = first) => now + ((last - first) * FRAME_MS) / REPLAY_MS),
      FRAME_MS,
    );
    return () => clearInterval(timer);
  }, [isPlaying, first, last]);

  function playOrPause() {
    if (shown >= last) setTime(first);
    setWantsPlay(!isPlaying);
  }

  const moment = time === undefined ? undefined : momentOf(points, shown);
  const timeText = clock(new Date(shown).toISOString());
  const text = typeof moment?.speed === 'number' ? `${timeText} · ${units.speed(moment.speed)}` : timeText;
  return (
    <Bar>
      <IconButton aria-label={t(isPlaying ? 'routeLog.pause' : 'routeLog.play')} onClick={playOrPause}>
        {isPlaying ? <Pause /> : <Play />}
      </IconButton>
      <input
        type="range"
        aria-label={t('routeLog.replay')}
        aria-valuetext={text}
        min={0}
        max={Math.ceil((last - first) / STEP_MS)}
        value={Math.ceil((shown - first) / STEP_MS)}
        onChange={({ target }) => {
          setWantsPlay(false);
          setTime(first + target.valueAsNumber * STEP_MS);
        }}
      />
      <span>{timeText}</span>
      {moment && <SpotLayer place={moment} text={text} />}
    </Bar>
  );
}

/** The day's trail, and the slider that replays it. */
export function RouteLogLayers({ log: { points, stops } }: { log: RouteLog }) {
  const [first, last] = [points[0], points.at(-1)];
  return (
    <>
      <TrailLayer points={points} stops={stops} />
      {first && last && first !== last && (
        <Replay points={points} first={Date.parse(first.tracked_at)} last={Date.parse(last.tracked_at)} />
      )}
    </>
  );
}
