/** Jobs that one use case call, and so one transaction, may change. */
export const MAX_JOBS_PER_BATCH = 500;
/** Jobs that one action on a selection or a filter may change. */
export const MAX_JOBS_PER_ACTION = 20_000;
/** How long an action on a selection can be taken back. */
export const UNDO_MINUTES = 60;
export const MAX_ITEMS_PER_JOB = 500;
export const MAX_PHOTOS_PER_PROOF = 10;
export const MAX_PAGE_SIZE = 700;
