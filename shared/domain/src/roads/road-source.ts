/** Where a distance or a time came from. A screen that shows an estimate says so. */
export const ROAD_SOURCES = ['region', 'osrm', 'estimate'] as const;
export type RoadSource = (typeof ROAD_SOURCES)[number];

/** Why a result is less than real roads for the real vehicle. */
export const ROAD_NOTICES = [
  'no_roads',
  'outside_roads',
  'engine_missing',
  'engine_failed',
  'size_ignored',
] as const;
export type RoadNotice = (typeof ROAD_NOTICES)[number];

/** What is wrong with one point of a matrix, or with one leg of a trip. */
export const ROAD_PROBLEMS = ['off_road', 'no_way_in', 'no_way_out', 'no_way'] as const;
export type RoadProblem = (typeof ROAD_PROBLEMS)[number];

/** A point further than this from any road that the vehicle may use is off the road. */
export const SNAP_METERS = 2000;

export const roadSourceKey = (source: RoadSource): string => `roads.sources.${source}`;
export const roadNoticeKey = (notice: RoadNotice): string => `roads.notices.${notice}`;
export const roadProblemKey = (problem: RoadProblem): string => `roads.problems.${problem}`;
