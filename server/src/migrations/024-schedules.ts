export const schedules = 'select 1';
