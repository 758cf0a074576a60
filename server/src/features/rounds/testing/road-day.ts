import { type HttpStandIn, startHttpStandIn } from '@kerbside/tooling/http-stand-in';
import { afterAll, expect } from 'vitest';
import { addJob, TEST_DATE } from '../../../testing/job-factory';
import { type TestOrganisation, useTestServer } from '../../../testing/test-server';
import { pairedPhone } from '../../driver/testing/test-phone';
import { REFRESH_ETAS } from '../../eta/eta';
import { features } from '../../features';
import { answerAsOsrm } from '../../roads/testing/osrm-stand-in';

/** Five minutes on the stand-in's roads, and a moment more, so that no ETA falls on the edge of a minute. */
const STEP_DEGREES = 6010 / 111_195;

/** A place on one straight road, counted in five-minute steps north of the depot. */
export const at = (steps: number) => ({ lat: 50 + steps * STEP_DEGREES, lng: 10 });

function pinAt(steps: number) {
  const { lat: address_lat, lng: address_lng } = at(steps);
  return { address_lat, address_lng };
}

/** A server with that road, and days of work on it. */
export function useRoadDays() {
  let osrm: HttpStandIn;
  const queue = { worksOutEtas: false };
  const server = useTestServer({
    // Otherwise ETAs would change in the background, whenever a test moves the clock.
    features: features.map(({ tasks, schedules, ...feature }) => ({
      ...feature,
      schedules: schedules?.filter(({ name }) => !name.endsWith('-etas')),
      tasks: tasks?.map((task) => ({
        ...task,
        run: async (data, context) =>
          task.name === REFRESH_ETAS.name && !queue.worksOutEtas ? undefined : task.run(data, context),
      })),
    })),
    async settings() {
      osrm = await startHttpStandIn((request) => answerAsOsrm(request));
      return { OSRM_URL: osrm.url };
    },
  });
  afterAll(() => osrm.stop());
  const setTime = (time: string) => server.setTime(`${TEST_DATE}T${time}:00Z`);

  /** It starts at 10:00, with a depot and no vans. */
  async function newDay(options?: Parameters<typeof server.newOrganisation>[0]) {
    setTime('10:00');
    const organisation: TestOrganisation = await server.newOrganisation(options);
    const { api } = organisation;
    const depot = (
      await api.post('/depots', { data: { name: 'Depot', address: '1 Depot Road', ...pinAt(0) } })
    ).body.data;
    const ids: Record<string, string> = {};

    async function addStop(do_number: string, steps: number | null, fields: object = {}) {
      ids[do_number] = (await addJob(api, { do_number, ...(steps !== null && pinAt(steps)), ...fields })).id;
      return ids[do_number] as string;
    }

    /** Its stops are given by name, each with its place and any other fields, in their order. */
    async function addVan(
      name: string,
      stops: Record<string, number | null | [number, object]> = {},
      fields: object = {},
    ) {
      const phone = await pairedPhone(server, organisation, name);
      expect((await api.put(`/vehicles/${phone.vehicleId}`, { data: fields })).status).toBe(200);
      for (const [index, [number, stop]] of Object.entries(stops).entries()) {
        const [steps, more] = Array.isArray(stop) ? stop : [stop, {}];
        await addStop(number, steps, { assign_to: name, job_sequence: index + 1, ...more });
      }
      const act = async (kind: string, number: string | null, payload: object = {}) =>
        expect(await phone.send([phone.action(kind, number && (ids[number] ?? ''), payload)])).toEqual([
          'applied',
        ]);
      return { ...phone, act, reportAt: (steps: number) => act('position', null, at(steps)) };
    }

    /** Each job's fields as one line, by its D.O. number. */
    async function read(...fields: string[]): Promise<Record<string, string>> {
      const { data } = (await api.get(`/jobs?date=${TEST_DATE}&limit=100&fields=do_number,${fields}`)).body;
      const text = (value: unknown) => String(value ?? '-').replace(/^.*T(\d\d:\d\d):00\.000Z$/, '$1');
      return Object.fromEntries(
        data.map((job: Record<string, unknown>) => [
          job.do_number,
          fields.map((name) => text(job[name])).join(' '),
        ]),
      );
    }
    return { ...organisation, depot, ids, addStop, addVan, read };
  }

  const measuredLegs = () => osrm.requests.filter(({ url }) => url.pathname.startsWith('/route/')).length;
  return { server, newDay, setTime, measuredLegs, queue };
}
