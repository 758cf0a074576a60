export const SPREADSHEET_FORMATS = ['xlsx', 'csv'] as const;
export type SpreadsheetFormat = (typeof SPREADSHEET_FORMATS)[number];

/** Jobs, contacts or entries in one export. */
export const MAX_EXPORT_RECORDS = 500_000;
/** Exports that one person may have under way. */
export const MAX_RUNNING_EXPORTS = 5;
