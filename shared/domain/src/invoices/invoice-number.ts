import { formatJobNumber } from '../job-numbers/format-job-number';

/** `INV-` makes 42 into `INV-00042`. Credit notes are numbered alike. */
export const formatInvoiceNumber = (prefix: string, sequence: number) =>
  formatJobNumber({ prefix, digits: 5 }, sequence);
