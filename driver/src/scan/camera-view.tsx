import { Box, color, radius } from '@kerbside/ui';
import { useEffect, useEffectEvent, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { type CameraProblem, watchCamera } from './watch-camera';

const frame = {
  position: 'relative',
  overflow: 'hidden',
  borderRadius: radius.control,
  bgcolor: color.ink,
  '& video': { display: 'block', width: '100%', aspectRatio: '16 / 9', objectFit: 'cover' },
  // Where to hold the label.
  '&::after': {
    content: '""',
    position: 'absolute',
    inset: '14% 8%',
    border: `2px solid ${color.paper}`,
    borderRadius: radius.control,
    boxShadow: `0 0 0 100px ${color.scrim}`,
  },
};

interface CameraViewProps {
  onCode(code: string): void;
  onProblem(problem: CameraProblem): void;
}

export function CameraView({ onCode, onProblem }: CameraViewProps) {
  const { t } = useTranslation('driver');
  const video = useRef<HTMLVideoElement>(null);
  const report = useEffectEvent(onCode);
  const complain = useEffectEvent(onProblem);

  useEffect(() => {
    if (!video.current) return;
    const watching = new AbortController();
    void watchCamera(video.current, (code) => report(code), watching.signal).then(
      (problem) => problem && !watching.signal.aborted && complain(problem),
    );
    return () => watching.abort();
  }, []);

  return (
    <Box sx={frame}>
      <video ref={video} aria-label={t('scan.view')} autoPlay muted playsInline />
    </Box>
  );
}
