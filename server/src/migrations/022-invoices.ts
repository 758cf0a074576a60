export const invoices = 'select 1';
