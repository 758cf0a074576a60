/** What one dropdown list holds, and so the most that an organisation can have. */
export const MAX_GROUPS = 500;
export const MAX_CONTRACTOR_GROUPS = 700;

export const MAX_NAME_LENGTH = 100;
export const MAX_IMPORT_COLUMNS = 100;
export const MAX_DO_PREFIX_LENGTH = 20;
export const MAX_DO_DIGITS = 12;
export const MAX_DO_START = 999_999_999;
export const MAX_TRACKING_MESSAGE_LENGTH = 500;
