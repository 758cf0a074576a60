/** Stands for an id in the builder's path. */
export const NEW = 'new';

export const CHECKLISTS_PATH = '/vehicle-check?tab=checklists';

export const builderPath = (id: string) => `/vehicle-check/checklists/${id}`;
