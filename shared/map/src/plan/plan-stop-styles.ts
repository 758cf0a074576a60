import type { LatLng } from '@kerbside/domain/positions/distance';
import type { ColorTokens, Tone } from '@kerbside/ui';
import Style from 'ol/style/Style.js';
import { label, MARKER_FONT, shorten } from '../markers/label';
import { drawDisc, drawLines, drawShape, type Pen, sprite } from '../markers/sprite';

export interface PlanStop extends LatLng {
  id: string;
  /** Null for a stop that is on no route. */
  routeId: string | null;
  /** Its route's, for the ring that joins it to the line. */
  color: string | null;
  /** Its place on the route, or any sign of up to four characters. */
  sign: string;
  /** Fills the marker, when its status has something to say. */
  tone: Tone | null;
  label: string;
}

/** From far off, a stop is a bead on its route's line. */
type StopLook = 'dimmed' | 'bead' | 'signed';

const DEPOT = 'M-6-10h12a4 4 0 0 1 4 4v12a4 4 0 0 1-4 4h-12a4 4 0 0 1-4-4v-12a4 4 0 0 1 4-4Z';
const DEPOT_GLYPH = 'M-5.5 5v-7l5.5-3.5l5.5 3.5v7M-2.5 5v-4.5h5v4.5';
const MOST_CACHED_STYLES = 3000;

function drawSigned(pen: Pen, { color, sign, tone }: PlanStop, colors: ColorTokens): void {
  const status = tone && colors.status[tone].text;
  drawDisc(pen, 11.5, colors.surface);
  drawDisc(pen, 10.5, color ?? status ?? colors.textSecondary);
  drawDisc(pen, 8.25, status ?? colors.surface);
  Object.assign(pen, {
    font: MARKER_FONT,
    fillStyle: status ? colors.surface : colors.text,
    textAlign: 'center',
  });
  pen.fillText(sign, 0, 4, 14);
}

function imageOf(stop: PlanStop, look: StopLook, colors: ColorTokens) {
  if (look === 'signed') return sprite(24, (pen) => drawSigned(pen, stop, colors));
  const ring = stop.color ?? colors.textSecondary;
  return sprite(10, (pen) => {
    if (look === 'dimmed') return drawDisc(pen, 2.75, `${ring}59`);
    drawDisc(pen, 4.5, ring);
    drawDisc(pen, 2.25, stop.tone ? colors.status[stop.tone].text : colors.surface);
  });
}

/** Stops that look alike share one picture. */
export function createStopStyler(colors: ColorTokens): (stop: PlanStop, look: StopLook) => Style {
  const cache = new Map<string, Style>();
  return (stop, look) => {
    const key = `${look} ${stop.color} ${stop.tone} ${look === 'signed' ? stop.sign : ''}`;
    const cached = cache.get(key);
    if (cached) return cached;
    const zIndex = look === 'dimmed' ? 0 : look === 'bead' ? 1 : stop.tone ? 3 : 2;
    const style = new Style({ image: imageOf(stop, look, colors), zIndex });
    if (cache.size >= MOST_CACHED_STYLES) cache.clear();
    cache.set(key, style);
    return style;
  };
}

export function stopLabelStyle(stop: PlanStop, colors: ColorTokens): Style {
  return new Style({ text: label(shorten(stop.label), colors, { offsetY: -23 }) });
}

export function stopHighlightStyle(stop: PlanStop, isSelected: boolean, colors: ColorTokens): Style {
  const image = sprite(36, (pen) => {
    if (isSelected) drawDisc(pen, 17, colors.accent);
    pen.scale(1.2, 1.2);
    drawSigned(pen, stop, colors);
  });
  return new Style({ image, text: label(shorten(stop.label), colors, { offsetY: -30 }) });
}

export function depotStyle(colors: ColorTokens): Style {
  const image = sprite(26, (pen) => {
    drawShape(pen, DEPOT, colors.text, colors.surface);
    drawLines(pen, DEPOT_GLYPH, colors.surface, 1.5);
  });
  return new Style({ image });
}
