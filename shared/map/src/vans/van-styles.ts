import type { ColorTokens } from '@kerbside/ui';
import Style from 'ol/style/Style.js';
import { label } from '../markers/label';
import { drawDisc, drawLines, drawShape, type Pen, sprite } from '../markers/sprite';

const VAN =
  'M-4.8 3.5H-6.5V-4.5H1.5V3.5M-1.8 3.5H2M1.5-2H4.5L6.5.8V3.5H5.2M-4.8 3.8a1.5 1.5 0 1 0 3 0a1.5 1.5 0 1 0-3 0M2.2 3.8a1.5 1.5 0 1 0 3 0a1.5 1.5 0 1 0-3 0';
const POINTER = 'M0-23L7.5-13H-7.5Z';
const HEADING_STEP_DEGREES = 10;

// Higher ones claim their space first, so a label gives way to any van and no van gives way to anything.
const ORDER = { label: 0, pointer: 1, body: 2, highlighted: 3 };

interface VanLook {
  text: string | null;
  heading: number | null;
  /** A van whose position is old is hollow, and points nowhere. */
  isFresh: boolean;
  isHighlighted: boolean;
  /** From afar vans are drawn smaller, or they would hide the jobs. */
  isDistant: boolean;
}

export function createVanStyler(colors: ColorTokens): (look: VanLook) => Style[] {
  const cache = new Map<string, Style>();
  function cached(key: string, create: () => Style): Style {
    const style = cache.get(key) ?? create();
    cache.set(key, style);
    return style;
  }

  return ({ text, heading, isFresh, isHighlighted, isDistant }) => {
    const scale = isDistant && !isHighlighted ? 0.7 : 1;
    const ink = isHighlighted ? colors.accent : isFresh ? colors.text : colors.inputBorder;
    const lift = isHighlighted ? ORDER.highlighted : 0;

    function drawBody(pen: Pen) {
      pen.scale(scale, scale);
      drawDisc(pen, 14.5, colors.surface);
      drawDisc(pen, 13, ink);
      if (!isFresh) drawDisc(pen, 11.5, colors.surface);
      drawLines(pen, VAN, isFresh ? colors.surface : ink, 1.4);
    }
    const body = () =>
      new Style({
        image: sprite(30 * scale, drawBody, { declutterMode: 'obstacle' }),
        zIndex: ORDER.body + lift,
      });
    const styles = [cached(`${ink} ${scale} ${isFresh}`, body)];
    if (text) {
      const plate = label(text, colors, {
        textAlign: 'left',
        offsetX: 6 + 22 * scale,
        declutterMode: isHighlighted ? 'obstacle' : 'declutter',
      });
      styles.push(new Style({ text: plate, zIndex: ORDER.label + lift }));
    }
    if (!isFresh || heading === null) return styles;

    const degrees = Math.round(heading / HEADING_STEP_DEGREES) * HEADING_STEP_DEGREES;
    function drawPointer(pen: Pen) {
      pen.scale(scale, scale);
      pen.rotate((degrees * Math.PI) / 180);
      drawShape(pen, POINTER, ink, colors.surface);
    }
    const pointer = () =>
      new Style({
        image: sprite(2 * Math.ceil(25 * scale), drawPointer, { declutterMode: 'none' }),
        zIndex: ORDER.pointer + lift,
      });
    return [...styles, cached(`${ink} ${scale} ${degrees}`, pointer)];
  };
}
