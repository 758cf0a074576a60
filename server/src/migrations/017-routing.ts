export const routing = `select 1`;
