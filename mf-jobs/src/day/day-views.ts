import { links } from '@kerbside/platform';

/** The tabs of a day, in order, each with its path. */
export const DAY_VIEWS = {
  all: (date: string) => links.day(date),
  deliveries: (date: string) => links.day(date, { type: 'Delivery' }),
  collections: (date: string) => links.day(date, { type: 'Collection' }),
  vehicles: links.dayVehicles,
  contractors: links.dayContractors,
  cods: links.dayCods,
  report: links.dayReport,
};
export type DayViewName = keyof typeof DAY_VIEWS;
export const DAY_VIEW_NAMES = Object.keys(DAY_VIEWS) as DayViewName[];

/** The tabs that list jobs, and so share their filters, with the type that each shows. */
export const TYPE_OF_VIEW = { all: undefined, deliveries: 'Delivery', collections: 'Collection' } as const;
export type JobsViewName = keyof typeof TYPE_OF_VIEW;

export const listsJobs = (view: DayViewName): view is JobsViewName => view in TYPE_OF_VIEW;
