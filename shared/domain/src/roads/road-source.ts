/** Where a distance or a time came from. A screen that shows an estimate says so. */
export const ROAD_SOURCES = ['region', 'osrm', 'estimate'] as const;
export type RoadSource = (typeof ROAD_SOURCES)[number];

export const roadSourceKey = (source: RoadSource): string => `roads.sources.${source}`;
