import type { PlanRoute } from '@kerbside/domain/routing/plan';
import { expect, vi } from 'vitest';
import type { ApiClient, Reply } from '../../../testing/api-client';
import { addJob, TEST_DATE } from '../../../testing/job-factory';
import type { TestOrganisation } from '../../../testing/test-server';
import type { PlanView } from '../schemas';

/** With no region, each kilometre north of the depot is about three minutes' drive. */
export const north = (kilometers: number) => ({ address_lat: 50 + kilometers / 111.195, address_lng: 10 });

export function dataOf({ status, body }: Reply) {
  expect(status, JSON.stringify(body)).toBeLessThan(300);
  return body.data;
}

export const whenPlanned = (api: ApiClient, id: string): Promise<PlanView> =>
  vi.waitFor(async () => {
    const plan = dataOf(await api.get(`/route_plans/${id}`));
    expect(plan.status).not.toBe('planning');
    return plan;
  }, 40_000);

/** Each route's D.O. numbers by its vehicle's name, with a pick-up marked `^`. */
export function ordersOf({ routes, jobs }: PlanView): Record<string, string[]> {
  const numberOf = ({ job_id, pickup }: PlanRoute['stops'][number]) =>
    (pickup ? '^' : '') + jobs.find(({ id }) => id === job_id)?.do_number;
  return Object.fromEntries(routes.map(({ vehicle_name, stops }) => [vehicle_name, stops.map(numberOf)]));
}

export const reasonsOf = ({ unplanned, jobs }: PlanView) =>
  Object.fromEntries(
    unplanned.map(({ job_id, reason }) => [jobs.find(({ id }) => id === job_id)?.do_number, reason]),
  );

export const stopsOf = (...ids: string[]) => ids.map((job_id) => ({ job_id }));
export const kindsOf = ({ errors }: { errors: { codes: string[] }[] }) =>
  errors.map(({ codes }) => codes.at(-1));

/** An organisation with a depot, and short ways to plan its day. */
export async function planningDay(organisation: TestOrganisation) {
  const { api } = organisation;
  const post = (path: string, data: object) => api.post(path, { data });
  const depot = dataOf(await post('/depots', { name: 'Yard', address: '1 Yard Lane', ...north(0) }));
  const create = (data: object = {}, by = api) =>
    by.post('/route_plans', { data: { kind: 'fleet', name: 'Day', date: TEST_DATE, force: true, ...data } });
  const plan = async (data: object = {}) => whenPlanned(api, dataOf(await create(data)).id);
  const save = ({ id, version }: PlanView, data: object, by = api) =>
    by.put(`/route_plans/${id}`, { data: { version, ...data } });

  return {
    ...{ ...organisation, post, depot, create, plan, save },
    van: async (name: string, fields: object = {}): Promise<string> =>
      dataOf(await post('/vehicles', { name, ...fields })).id,
    job: async (do_number: string, kilometers: number, fields: object = {}): Promise<string> =>
      (await addJob(api, { do_number, ...north(kilometers), ...fields })).id,
    read: async (id: string) => dataOf(await api.get(`/jobs/${id}`)),
    optimise: ({ id, version }: PlanView, data: object = {}) =>
      post(`/route_plans/${id}/optimise`, { version, ...data }),
    send: ({ id, version }: PlanView, data: object = {}) =>
      post(`/route_plans/${id}/send`, { version, mode: 'with_driver', ...data }),

    /** A plan with these jobs in this order on each vehicle, made without the solver. */
    async byHand(orders: Record<string, string[]>, data: object = {}): Promise<PlanView> {
      const routes = Object.entries(orders).map(([vehicle_id, ids]) => ({
        vehicle_id,
        stops: ids.map((job_id) => ({ job_id })),
      }));
      return dataOf(await save(dataOf(await create({ routes, optimise: false, ...data })), { routes }));
    },
  };
}
