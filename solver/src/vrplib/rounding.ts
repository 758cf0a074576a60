/** Each benchmark family's way to make lengths whole. `scale` units make one unit of the file. */
export const ROUNDINGS = {
  round: { scale: 1, toUnits: (value: number) => Math.round(value) },
  // The nudge keeps a product such as 0.7 * 10 from being cut to the integer below.
  dimacs: { scale: 10, toUnits: (value: number) => Math.floor(value * 10 + 1e-9) },
  exact: { scale: 1000, toUnits: (value: number) => Math.round(value * 1000) },
};

export type Rounding = keyof typeof ROUNDINGS;

export function isRounding(name: string): name is Rounding {
  return Object.hasOwn(ROUNDINGS, name);
}
