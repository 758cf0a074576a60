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

/** Keeps a draft true while drivers and colleagues work: jobs that have gone drop out, and new ones join at the end. */
export function reconcile(draft: Arrangement, saved: Arrangement): Arrangement {
  const present = new Set([...saved.a, ...saved.b]);
  const drafted = new Set([...draft.a, ...draft.b]);
  const round = (side: Side) => [
    ...draft[side].filter((id) => present.has(id)),
    ...saved[side].filter((id) => !drafted.has(id)),
  ];
  return { a: round('a'), b: round('b') };
}

export function changedSides(draft: Arrangement, saved: Arrangement): Side[] {
  return SIDES.filter((side) => draft[side].join() !== saved[side].join());
}
