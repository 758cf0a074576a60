/** Whose parcels the demo carries. The one with a message uses Tap To Track. */
export const CLIENTS = [
  {
    name: 'Acme Groceries',
    prefix: 'ACM-',
    message: 'Thank you for your order. Chilled goods keep for two hours.',
  },
  { name: 'Placeholder Plants', prefix: 'PLA-', message: null },
  { name: 'Specimen Stationery', prefix: 'SPE-', message: null },
] as const;

/** It carries one van's rounds. */
export const CONTRACTOR = { name: 'Pretend Partners', van: 'Van 5' };

/** Takes turns without drawing on chance, so that it changes no other made-up value. */
export function groupsOfJob(index: number, van: unknown) {
  return {
    group_name: CLIENTS[index % CLIENTS.length]?.name,
    contractor_group_name: van === CONTRACTOR.van ? CONTRACTOR.name : null,
  };
}
