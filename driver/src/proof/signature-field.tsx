import { Box, Button, color, colorValues, radius } from '@kerbside/ui';
import { useEffect, useEffectEvent, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import SignaturePad, { type PointGroup } from 'signature_pad';
import { Section } from '../layout/section';
import { SIGNATURE_FRAME } from './proof-images';

interface SignatureFieldProps {
  strokes: PointGroup[];
  onChange(strokes: PointGroup[]): void;
}

function scaleStrokes(strokes: PointGroup[], factor: number): PointGroup[] {
  return strokes.map((stroke) => ({
    ...stroke,
    points: stroke.points.map(({ x, y, ...rest }) => ({ ...rest, x: x * factor, y: y * factor })),
  }));
}

/** Chrome takes a quick flourish for a fling, and spends the next tap, on Confirm, on stopping it. */
function preventFling(event: TouchEvent) {
  event.preventDefault();
}

const paper = {
  position: 'relative',
  bgcolor: color.paper,
  border: `1px solid ${color.inputBorder}`,
  borderRadius: radius.control,
  // The line to sign on.
  '&::before': {
    content: '""',
    position: 'absolute',
    inset: 'auto 24px 22%',
    borderTop: `1px dashed ${color.inputBorder}`,
    pointerEvents: 'none',
  },
};

export function SignatureField({ strokes, onChange }: SignatureFieldProps) {
  const { t } = useTranslation('driver');
  const canvasRef = useRef<HTMLCanvasElement>(null);
  const padRef = useRef<SignaturePad>(null);
  const currentStrokes = useEffectEvent(() => strokes);
  const report = useEffectEvent(onChange);

  useEffect(() => {
    const canvas = canvasRef.current;
    if (!canvas) return;
    const pad = new SignaturePad(canvas, { penColor: colorValues.light.ink, minWidth: 1, maxWidth: 2.5 });
    const zoom = () => canvas.clientWidth / SIGNATURE_FRAME.width;
    pad.addEventListener('endStroke', () => report(scaleStrokes(pad.toData(), 1 / zoom())));
    const resizing = new ResizeObserver(() => {
      canvas.width = canvas.clientWidth * devicePixelRatio;
      canvas.height = canvas.clientHeight * devicePixelRatio;
      canvas.getContext('2d')?.scale(devicePixelRatio, devicePixelRatio);
      pad.fromData(scaleStrokes(currentStrokes(), zoom()));
    });
    resizing.observe(canvas);
    canvas.addEventListener('touchmove', preventFling, { passive: false });
    padRef.current = pad;
    return () => {
      resizing.disconnect();
      canvas.removeEventListener('touchmove', preventFling);
      pad.off();
    };
  }, []);

  function clear() {
    padRef.current?.clear();
    onChange([]);
  }

  const clearButton = strokes.length > 0 && (
    <Button variant="text" onClick={clear} sx={{ my: -1.5, mr: -1, zIndex: 1 }}>
      {t('proof.clearSignature')}
    </Button>
  );

  return (
    <Section title={t('proof.signature')} aside={clearButton}>
      <Box sx={paper}>
        <canvas
          ref={canvasRef}
          role="img"
          aria-label={t('proof.signHere')}
          style={{
            display: 'block',
            width: '100%',
            aspectRatio: SIGNATURE_FRAME.width / SIGNATURE_FRAME.height,
          }}
        />
      </Box>
    </Section>
  );
}
