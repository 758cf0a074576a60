import type { Aim } from './build-request';
import type { Recipe } from './recipes';
import type { ThingName } from './things';

const EDIT = { address: 'Swept' };

async function keyOf({ world, thing }: Aim, name: ThingName): Promise<object> {
  const { do_number, date } = (await world.owner.api.get(`/jobs/${await thing(name)}`)).body.data;
  return { do_number, date };
}

const naming = (part: 'params' | 'query', name: ThingName, data?: object): Recipe => ({
  fields: [],
  request: async (aim) => ({ [part]: await keyOf(aim, name), data }),
});

/** A body's `data` that is a list is laid over an entry at a time. */
const listing = (entry: (aim: Aim) => Promise<object>): Recipe => ({
  fields: [],
  request: async (aim) => ({ data: [await entry(aim)] }),
});

export const publicApiRecipes = (newJob: (aim: Aim) => Promise<object>): Record<string, Recipe> => ({
  createJobByNumber: { fields: [], request: async (aim) => ({ data: await newJob(aim) }) },
  createJobsByNumber: listing(newJob),
  createJobs: listing(newJob),
  getJobByNumber: naming('params', 'job'),
  getJobByNumberAndDate: naming('params', 'job'),
  getJobByKey: naming('query', 'job'),
  updateJobByNumber: naming('params', 'draftJob', EDIT),
  updateJobByNumberAndDate: naming('params', 'draftJob', EDIT),
  updateJobByKey: naming('query', 'draftJob', EDIT),
  updateJobsByNumber: {
    ...listing(async (aim) => ({ ...(await keyOf(aim, 'draftJob')), data: EDIT })),
    denial: 'update_failed',
  },
  deleteJobByNumber: naming('params', 'job'),
  deleteJobByNumberAndDate: naming('params', 'job'),
  deleteJobByKey: naming('query', 'job'),
  deleteJobsByNumber: listing((aim) => keyOf(aim, 'job')),
  deleteJobsById: listing(async ({ thing }) => ({ id: await thing('job') })),
  searchJobsByNumber: { fields: ['date'] },
  reattemptJobByNumber: { request: async (aim) => ({ data: await keyOf(aim, 'failedJob') }) },

  updateWebhookSettings: { fields: ['webhook_triggers'] },
  sendTestWebhook: { refusal: 'conflict' },
});
