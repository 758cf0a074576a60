export const MAX_IMPORT_MEGABYTES = 50;
export const MAX_IMPORT_BYTES = MAX_IMPORT_MEGABYTES * 1_000_000;
export const MAX_IMPORT_ROWS = 200_000;
export const MAX_FILE_COLUMNS = 1000;
/** A workbook is a zip archive, and a small one can hold gigabytes. */
export const MAX_UNPACKED_MEGABYTES = 250;
/** Refusals that a result lists. Its counts include the rest. */
export const MAX_LISTED_REFUSALS = 1000;
/** Jobs of each fate that a preview shows. */
export const MAX_SAMPLE_JOBS = 50;
