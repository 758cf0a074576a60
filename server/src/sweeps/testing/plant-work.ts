import { ITEM_FIELDS } from '@kerbside/domain/jobs/item-fields';
import { JOB_FIELDS } from '@kerbside/domain/jobs/job-fields';
import { expect } from 'vitest';
import { newPhone } from '../../features/driver/testing/test-phone';
import { saveFile } from '../../features/files/stored-files';
import { newId } from '../../platform/ids';
import { hiddenNumber, hiddenText, MARKERS, markedFields, plainText, type Side } from './markers';
import { makeJob, makeVehicle, post, uniqueText } from './things';
import type { World } from './world';

async function plantFile({ server, organisation }: World, side: Side): Promise<string> {
  const file = { id: newId(), name: 'proof.png', mime_type: 'image/png', created_by: null };
  await saveFile(server.services, { ...file, organisation_id: organisation.id, purpose: 'proof' }, [
    Buffer.from(hiddenText(side)),
  ]);
  return file.id;
}

/**
 * A side's day: a van with a phone and a position, and jobs with a marker in every field, of which one is done with
 * proof and cash, one has failed, one is deleted, and one is the van's next stop.
 */
export async function plantWork(world: World, side: Side) {
  const making = { world, side, user: world.owner };
  const { api } = world.owner;
  const phone = await newPhone(world.server);
  const name = uniqueText(hiddenText(side));
  const vehicle = await makeVehicle(making, {
    name,
    kerbside_id: phone.kerbsideId,
    mobile_number: `+44${MARKERS.hiddenPhone}`,
  });
  const {
    group_name: _group,
    contractor_group_name: _contractor,
    ...marked
  } = markedFields(JOB_FIELDS, side);
  const addMarkedJob = () =>
    makeJob(making, {
      ...marked,
      ...world.sides[side],
      do_number: uniqueText(plainText(side)),
      date: world.date,
      address: plainText(side),
      assign_to: name,
      // A job that waits for its pick-up cannot be finished.
      ...Object.fromEntries(
        Object.keys(marked).flatMap((field) =>
          /^pick_up_(address|lat|lng)/.test(field) ? [[field, null]] : [],
        ),
      ),
      items: [markedFields(ITEM_FIELDS, side)],
    });
  const [job, failed, deleted, next] = [
    await addMarkedJob(),
    await addMarkedJob(),
    await addMarkedJob(),
    await addMarkedJob(),
  ];

  const [signature, photo] = [await plantFile(world, side), await plantFile(world, side)];
  const place = { lat: Number(MARKERS.hiddenPlace), lng: Number(MARKERS.hiddenPlace) };
  const proof = { note: hiddenText(side), location: place, photo_file_ids: [photo] };
  const results = await phone.send([
    phone.action('complete', job, { ...proof, name: hiddenText(side), signature_file_id: signature }),
    phone.action('fail', failed, { ...proof, reason: hiddenText(side) }),
    phone.action('head_to', next),
    phone.action('position', null, place),
  ]);
  expect(results).toEqual(['applied', 'applied', 'applied', 'applied']);
  const cash = { amount: hiddenNumber(side), notes: hiddenText(side), vehicle_id: vehicle, date: world.date };
  const entry = await post(api, '/cod/payments', { ...cash, job_id: job, method: 'cash' });
  await post(api, '/cod/collections', cash);
  await post(api, '/jobs/delete', { ids: [deleted] });

  for (const id of [vehicle, job, failed, deleted, next, entry.id]) world.ids[side].add(id);
  return { job, vehicle, phone };
}
