export const ROUTING_LIMITS = {
  singleRouteJobs: 100,
  /** A job with a pick-up counts as two. */
  planStops: 5000,
  routeStops: 500,
  vehicles: 250,
  /** In one search for jobs to add. */
  lookUpNumbers: 10,
  nameLength: 100,
  startNumber: 100_000,
  serviceMinutes: 1440,
  searchSeconds: 300,
  /** Pairs of places, times the ways of travelling between them, that a browser may fetch at once. */
  travelCells: 2_500_000,
  /** The same for a whole plan, which holds them in memory. */
  planCells: 100_000_000,
} as const;
