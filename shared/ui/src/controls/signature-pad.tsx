import { SIGNATURE_FRAME, type Stroke } from '@kerbside/domain/tracking/contactless';
import Box from '@mui/material/Box';
import { useEffect, useEffectEvent, useRef } from 'react';
import Pad, { type PointGroup } from 'signature_pad';
import { color, colorValues, radius } from '../theme/tokens';

const PEN = {
  penColor: colorValues.light.ink,
  dotSize: 0,
  minWidth: 1,
  maxWidth: 2.5,
  velocityFilterWeight: 0.7,
  compositeOperation: 'source-over',
} as const;

function toPointGroups(strokes: Stroke[], zoom: number): PointGroup[] {
  return strokes.map((stroke) => ({
    ...PEN,
    points: stroke.map(({ x, y, time }) => ({ x: x * zoom, y: y * zoom, time, pressure: 0 })),
  }));
}

/** A finger that slips off the pad goes on drawing along its edge. */
function toStrokes(groups: PointGroup[], zoom: number): Stroke[] {
  const within = (pixels: number, most: number) => Math.min(Math.max(pixels / zoom, 0), most);
  const { width, height } = SIGNATURE_FRAME;
  return groups.map(({ points }) =>
    points.map(({ x, y, time }) => ({ x: within(x, width), y: within(y, height), time })),
  );
}

/** Draws on white paper, in the units of `SIGNATURE_FRAME`. */
export function drawStrokes(canvas: HTMLCanvasElement, strokes: Stroke[]): void {
  const pad = new Pad(canvas, { backgroundColor: colorValues.light.paper });
  pad.fromData(toPointGroups(strokes, 1));
  pad.off();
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

const zoomOf = (canvas: HTMLCanvasElement) => canvas.clientWidth / SIGNATURE_FRAME.width;

interface SignaturePadProps {
  label: string;
  strokes: Stroke[];
  onChange(strokes: Stroke[]): void;
}

/** Imported as `@kerbside/ui/signature-pad`, so that only the screens that take a signature pay for it. */
export function SignaturePad({ label, strokes, onChange }: SignaturePadProps) {
  const canvasRef = useRef<HTMLCanvasElement>(null);
  const padRef = useRef<Pad>(null);
  const drawnRef = useRef(strokes);
  const report = useEffectEvent(onChange);

  useEffect(() => {
    const canvas = canvasRef.current;
    if (!canvas) return;
    const pad = new Pad(canvas, PEN);
    pad.addEventListener('endStroke', () => {
      drawnRef.current = toStrokes(pad.toData(), zoomOf(canvas));
      report(drawnRef.current);
    });
    const resizing = new ResizeObserver(() => {
      canvas.width = canvas.clientWidth * devicePixelRatio;
      canvas.height = canvas.clientHeight * devicePixelRatio;
      canvas.getContext('2d')?.scale(devicePixelRatio, devicePixelRatio);
      pad.fromData(toPointGroups(drawnRef.current, zoomOf(canvas)));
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

  useEffect(() => {
    // Its own strokes are there already, and the next may have begun.
    if (!canvasRef.current || strokes === drawnRef.current) return;
    drawnRef.current = strokes;
    padRef.current?.fromData(toPointGroups(strokes, zoomOf(canvasRef.current)));
  }, [strokes]);

  return (
    <Box sx={paper}>
      <canvas
        ref={canvasRef}
        role="img"
        aria-label={label}
        style={{
          display: 'block',
          width: '100%',
          aspectRatio: SIGNATURE_FRAME.width / SIGNATURE_FRAME.height,
        }}
      />
    </Box>
  );
}
