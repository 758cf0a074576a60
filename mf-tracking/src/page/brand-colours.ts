import { color } from '@kerbside/ui';

/** At this luminance black and white have the same contrast, 4.58 to 1. */
const MIDDLE_LUMINANCE = 0.179;

function luminanceOf(hex: string): number {
  return [0.2126, 0.7152, 0.0722].reduce((sum, weight, index) => {
    const channel = Number.parseInt(hex.slice(1 + index * 2, 3 + index * 2), 16) / 255;
    return sum + weight * (channel <= 0.04045 ? channel / 12.92 : ((channel + 0.055) / 1.055) ** 2.4);
  }, 0);
}

/** A sender's colour may be any, so it only ever fills a shape, and what is written on it is chosen to suit. */
export function brandVariables(colour: string | null | undefined) {
  if (!colour) return {};
  return { '--brand': colour, '--on-brand': luminanceOf(colour) > MIDDLE_LUMINANCE ? 'black' : 'white' };
}

export const brandFill = {
  bgcolor: `var(--brand, ${color.accent})`,
  color: `var(--on-brand, ${color.onAccent})`,
};
