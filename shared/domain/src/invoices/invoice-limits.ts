export const MAX_INVOICE_JOBS = 100_000;
/** A longer invoice's PDF has its summary alone, and leaves the jobs to its workbook. */
export const MAX_JOBS_IN_PDF = 2000;
/** A preview counts every job that it leaves out, and names this many. */
export const MAX_LISTED_JOBS = 200;
export const MAX_RECIPIENTS = 10;
export const MAX_MAILS_PER_INVOICE = 100;
export const MAX_CREDIT_NOTES = 100;
