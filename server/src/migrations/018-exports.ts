export const exportsTables = `select 1`;
