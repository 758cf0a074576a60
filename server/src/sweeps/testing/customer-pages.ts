import { addDays } from '@kerbside/domain/dates/calendar-date';
import { newPhone } from '../../features/driver/testing/test-phone';
import type { Aim } from './build-request';
import { makeJob, makeVehicle, post, uniqueText } from './things';

const RECIPIENT = 'swept@example.com';
const lastPart = (url: string) => url.split('/').at(-1);

async function readJob({ world }: Aim, id: string) {
  return (await world.owner.api.get(`/jobs/${id}`)).body.data;
}

async function deliveredLink(aim: Aim) {
  const id = await makeJob(aim);
  await post(aim.world.owner.api, `/jobs/${id}/proofs`, { outcome: 'completed' });
  return { t: aim.world.organisation.id, k: lastPart((await readJob(aim, id)).tracking_link) };
}

export const ratingRequest = async (aim: Aim) => ({ params: await deliveredLink(aim) });

export const widgetRequest = ({ world }: Aim) => ({ params: { t: world.organisation.id } });

export async function lookUpRequest(aim: Aim) {
  const { do_number } = await readJob(aim, await makeJob(aim, { notify_email: RECIPIENT }));
  return { ...widgetRequest(aim), data: { number: do_number, contact: RECIPIENT } };
}

export async function returnRequest(aim: Aim) {
  const { owner, sides, server, date } = aim.world;
  await owner.api.put(`/groups/${sides[aim.side].group_id}`, { data: { returns_enabled: true } });
  const { t, k } = await deliveredLink(aim);
  const key = (await server.anonymous.get(`/tracking/${t}/${k}`)).body.data.return_key;
  return { params: { key }, data: { items: [], date: addDays(date, 1) } };
}

export async function signingRequest(aim: Aim) {
  const { owner, server } = aim.world;
  await owner.api.put('/settings/contactless_signature', { data: { deliveries: true } });
  const [phone, name] = [await newPhone(server), uniqueText('Swept')];
  await makeVehicle(aim, { name, kerbside_id: phone.kerbsideId });
  const job_id = await makeJob(aim, { assign_to: name });
  await post(phone.api, '/driver/signing_requests', { job_id });
  return {
    params: { token: lastPart((await readJob(aim, job_id)).contactless_signature_link) },
    data: { strokes: [[{ x: 1, y: 1, time: 0 }]] },
  };
}
