export const reports = 'select 1';
