export const webhooks = 'select 1';
