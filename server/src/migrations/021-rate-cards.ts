export const rateCards = 'select 1';
