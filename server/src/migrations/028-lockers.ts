export const lockers = 'select 1';
