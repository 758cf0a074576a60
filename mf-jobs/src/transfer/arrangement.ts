export const SIDES = ['a', 'b'] as const;
export type Side = (typeof SIDES)[number];

/** The ids of each vehicle's unfinished jobs, in order. */
export type Arrangement = Record<Side, string[]>;

export interface Move {
  ids: string[];
  to: Side;
  /** The job that they go in front of; the end of the round when absent. */
  before?: string;
}

export const otherSide = (side: Side): Side => (side === 'a' ? 'b' : 'a');

export function applyMove(arrangement: Arrangement, { ids, to, before }: Move): Arrangement {
  if (before && ids.includes(before)) return arrangement;
  const without = (side: Side) => arrangement[side].filter((id) => !ids.includes(id));
  const next = { a: without('a'), b: without('b') };
  const index = before ? next[to].indexOf(before) : -1;
  next[to].splice(index < 0 ? next[to].length : index, 0, ...ids);
  return next;
}

export interface Draft {
  /** What was saved when it was last moved. */
  base: Arrangement;
  wanted: Arrangement;
}

/** Keeps a draft true while drivers and colleagues work: a job that leaves a vehicle drops out, and one that comes joins at the end. */
export function reconcile({ base, wanted }: Draft, saved: Arrangement): Arrangement {
  const unmoved = new Set(SIDES.flatMap((side) => saved[side].filter((id) => base[side].includes(id))));
  const round = (side: Side) => [
    ...wanted[side].filter((id) => unmoved.has(id)),
    ...saved[side].filter((id) => !unmoved.has(id)),
  ];
  return { a: round('a'), b: round('b') };
}

export function changedSides(draft: Arrangement, saved: Arrangement): Side[] {
  return SIDES.filter((side) => draft[side].join() !== saved[side].join());
}
