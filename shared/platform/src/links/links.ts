import type { JobType, StatusGroup } from '@kerbside/domain/jobs/job-status';

/** A path that came from `links`, so that no package spells another's routes. */
export type AppPath = string & { readonly __brand: 'AppPath' };

const DAY_VIEWS = { Delivery: 'day-deliveries', Collection: 'day-collections' };

function path(pathname: string, query: Record<string, string | undefined> = {}): AppPath {
  const given = Object.entries(query).filter((entry): entry is [string, string] => entry[1] !== undefined);
  return (given.length > 0 ? `${pathname}?${new URLSearchParams(given)}` : pathname) as AppPath;
}

/** The places that one package may send the user to in another. */
export const links = {
  home: () => path('/home'),
  /** `job` opens that job's side panel. */
  day: (date: string, { type, ...query }: { type?: JobType; status?: StatusGroup; job?: string } = {}) =>
    path(`/jobs/${type ? DAY_VIEWS[type] : 'day-all'}/${date}`, query),
  vehicles: () => path('/vehicles'),
  addVehicle: () => path('/add-vehicle'),
  map: (date?: string) => path('/map', { date }),
  tracking: (organisationId: string, token: string) =>
    path(`/tracking/${encodeURIComponent(organisationId)}/${encodeURIComponent(token)}`),
};
