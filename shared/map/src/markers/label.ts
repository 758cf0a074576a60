import { type ColorTokens, fontFamily } from '@kerbside/ui';
import Fill from 'ol/style/Fill.js';
import Stroke from 'ol/style/Stroke.js';
import Text, { type Options } from 'ol/style/Text.js';

export const MARKER_FONT = `600 11px ${fontFamily.sans}`;

/** A small plate of text beside a marker. */
export function label(text: string, colors: ColorTokens, options: Options): Text {
  return new Text({
    text,
    font: MARKER_FONT,
    padding: [3, 4, 1, 6],
    fill: new Fill({ color: colors.text }),
    backgroundFill: new Fill({ color: colors.surface }),
    backgroundStroke: new Stroke({ color: colors.divider, width: 1 }),
    ...options,
  });
}

const MAX_NAME_CHARACTERS = 20;

/** A long name would hide half a town. */
export function shorten(name: string): string {
  const characters = [...name];
  if (characters.length <= MAX_NAME_CHARACTERS) return name;
  return `${characters
    .slice(0, MAX_NAME_CHARACTERS - 1)
    .join('')
    .trimEnd()}…`;
}
