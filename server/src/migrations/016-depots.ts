export const depots = `select 1`;
