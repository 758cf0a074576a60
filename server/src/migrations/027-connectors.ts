export const connectors = 'select 1';
