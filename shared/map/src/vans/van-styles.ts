import type { ColorTokens } from '@kerbside/ui';
import type Icon from 'ol/style/Icon.js';
import Style from 'ol/style/Style.js';
import { label } from '../markers/label';
import { drawDisc, drawLines, drawShape, sprite } from '../markers/sprite';

const VAN =
  'M-4.8 3.5H-6.5V-4.5H1.5V3.5M-1.8 3.5H2M1.5-2H4.5L6.5.8V3.5H5.2M-4.8 3.8a1.5 1.5 0 1 0 3 0a1.5 1.5 0 1 0-3 0M2.2 3.8a1.5 1.5 0 1 0 3 0a1.5 1.5 0 1 0-3 0';
const POINTER = 'M0-23L7.5-13H-7.5Z';
const HEADING_STEP_DEGREES = 10;

export interface VanLook {
  text: string;
  heading: number | null;
  /** A van whose position is old is hollow, and points nowhere. */
  isFresh: boolean;
  isHighlighted: boolean;
}

function vanSprite({ heading, isFresh, isHighlighted }: VanLook, colors: ColorTokens): Icon {
  const body = isHighlighted ? colors.accent : isFresh ? colors.text : colors.inputBorder;
  return sprite(
    50,
    (pen) => {
      if (heading !== null) {
        pen.save();
        pen.rotate((heading * Math.PI) / 180);
        drawShape(pen, POINTER, body, colors.surface);
        pen.restore();
      }
      drawDisc(pen, 14.5, colors.surface);
      drawDisc(pen, 13, body);
      if (!isFresh) drawDisc(pen, 11.5, colors.surface);
      drawLines(pen, VAN, isFresh ? colors.surface : body, 1.4);
    },
    // Labels give way to each other in a crowd; the vans themselves always show.
    { declutterMode: 'none' },
  );
}

export function createVanStyler(colors: ColorTokens): (look: VanLook) => Style {
  const sprites = new Map<string, Icon>();
  return (look) => {
    const { text, isFresh, isHighlighted } = look;
    const heading =
      isFresh && look.heading !== null
        ? Math.round(look.heading / HEADING_STEP_DEGREES) * HEADING_STEP_DEGREES
        : null;
    const key = [heading, isFresh, isHighlighted].join();
    const image = sprites.get(key) ?? vanSprite({ ...look, heading }, colors);
    sprites.set(key, image);
    return new Style({
      image,
      text: label(text, colors, { offsetY: 33, declutterMode: isHighlighted ? 'obstacle' : 'declutter' }),
      zIndex: isHighlighted ? 1 : 0,
    });
  };
}
