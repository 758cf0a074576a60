import type { ColorTokens } from '@kerbside/ui';
import { asArray, asString } from 'ol/color.js';

function mix(base: string, tint: string, share: number): string {
  const tints = asArray(tint);
  const channels = asArray(base).map(
    (channel, index) => channel + share * ((tints[index] ?? channel) - channel),
  );
  return asString([...channels.slice(0, 3).map(Math.round), 1]);
}

/** Greys with a hint of water and woodland, so that all strong colour is left to the markers. */
export function basemapColors({
  canvas,
  surface,
  hover,
  divider,
  inputBorder,
  textSecondary,
  status,
}: ColorTokens) {
  const isDark = (asArray(canvas)[0] ?? 0) < 128;
  const land = isDark ? canvas : hover;
  return {
    land,
    green: mix(land, status.completed.text, 0.06),
    water: mix(mix(land, inputBorder, 0.1), status.underWay.text, 0.13),
    building: mix(land, inputBorder, 0.14),
    grid: mix(land, inputBorder, 0.16),
    street: isDark ? divider : surface,
    mainRoad: isDark ? mix(divider, inputBorder, 0.25) : surface,
    roadEdge: mix(land, inputBorder, isDark ? 0 : 0.3),
    border: mix(land, inputBorder, 0.6),
    label: textSecondary,
  };
}

export type BasemapColors = ReturnType<typeof basemapColors>;
