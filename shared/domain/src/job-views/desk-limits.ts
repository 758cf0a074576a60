export const MIN_COLUMN_PIXELS = 56;
export const MAX_COLUMN_PIXELS = 800;
export const MAX_COLUMNS = 40;

/** For each user in each organisation. */
export const MAX_SAVED_VIEWS = 50;
export const MAX_VIEW_NAME = 60;

/** The longest range that jobs are counted over in one call. */
export const MAX_COUNTED_DAYS = 366;

/** The screens that a view can be saved on, by the last word of their path. */
export const VIEW_SCREENS = ['day-all', 'day-deliveries', 'day-collections', 'search-jobs'] as const;
export type ViewScreen = (typeof VIEW_SCREENS)[number];

/** Options for a query: jobs become late as time passes, which no event announces. */
export const WITH_THE_CLOCK = { pollingInterval: 60_000, skipPollingIfUnfocused: true };
