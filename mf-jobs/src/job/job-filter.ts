import type { TallyJobsApiArg } from '../generated/endpoints';

/** Which jobs a list shows, as a search, a count and an action on "all matching" take it. */
export type JobFilter = TallyJobsApiArg['body']['data'];
