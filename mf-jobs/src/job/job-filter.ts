import type { TallyJobsApiArg } from '../generated/endpoints';

/** Which jobs a list shows, as a search, a count and an action on "all matching" take it. */
export type JobFilter = TallyJobsApiArg['body']['data'];

/** Jobs become late as time passes, which no event announces. */
export const WITH_THE_CLOCK = { pollingInterval: 60_000, skipPollingIfUnfocused: true };
