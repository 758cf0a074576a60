import { describe, expect, it } from 'vitest';
import { driverActor } from '../../platform/actor';
import { newId } from '../../platform/ids';
import { addJob, addVehicle } from '../../testing/job-factory';
import { useTestServer } from '../../testing/test-server';
import { saveFile } from '../files/stored-files';
import { recordProofs } from './record-proofs';

const server = useTestServer();
const happenedAt = new Date('2027-03-04T09:15:00.000Z');

async function driverWithJob() {
  const organisation = await server.newOrganisation();
  const { api } = organisation;
  const driver = driverActor((await organisation.ownerActor()).organisation, await addVehicle(api));
  const job = await addJob(api, { assign_to: driver.name });
  const path = `/jobs/${job.id}`;
  const prove = async (proof = {}) =>
    (
      await organisation.inTenant((tx) =>
        recordProofs(tx, driver, [{ jobId: job.id, outcome: 'completed', happenedAt, ...proof }]),
      )
    )[0];
  const read = async (tail = '') => (await api.get(path + tail)).body.data;
  return { ...organisation, path, prove, read };
}

describe('a proof', () => {
  it('gives the job its outcome at the time that it happened, and its files as they arrive', async () => {
    const { id, prove, read } = await driverWithJob();
    const [signatureFileId, photoId] = [newId(), newId()];
    await prove({
      receivedBy: 'Reception',
      place: { lat: 47.1, lng: 9.5 },
      signatureFileId,
      photoFileIds: [photoId],
    });

    const job = await read();
    const at = happenedAt.toISOString();
    expect(job).toMatchObject({
      status: 'completed',
      pod_at: at,
      signed_at: at,
      pod_lat: 47.1,
      signature_file_url: null,
    });
    expect(job.milestones.at(-1)).toMatchObject({ status: 'completed', user_name: 'Van 1', pod_at: at });

    const file = {
      organisation_id: id,
      id: photoId,
      purpose: 'proof',
      name: 'photo',
      mime_type: 'image/jpeg',
      created_by: null,
    } as const;
    await saveFile(server.services, file, [Buffer.from('photo')]);
    const { photo_1_file_url } = await read();
    expect(String((await server.anonymous.get(photo_1_file_url)).body)).toBe('photo');
    expect(await read('/proofs')).toMatchObject([
      { flag: null, received_by: 'Reception', signature: { url: null }, photos: [{ url: photo_1_file_url }] },
    ]);
  });

  it.each([
    ['reassigned', { assign_to: null }, 'dispatched'],
    ['not_released', { status: 'cancelled' }, 'cancelled'],
    ['already_finished', { status: 'failed', reason: 'Closed' }, 'failed'],
  ])('is kept and flagged %s after %j', async (flag, data, status) => {
    const { api, path, prove, read } = await driverWithJob();
    await api.put(path, { data });
    expect(await prove({ receivedBy: 'Reception' })).toMatchObject({ value: { flag } });
    expect(await read()).toMatchObject({ status, received_by_sent_by: null });
    expect(await read('/proofs')).toMatchObject([{ flag, received_by: 'Reception' }]);
  });

  it('is kept for a deleted job, and is there when that is restored', async () => {
    const { api, path, prove, read } = await driverWithJob();
    await api.delete(path);
    const { id } = await prove();
    await api.post('/jobs/restore', { data: { ids: [id] } });
    expect(await read('/proofs')).toMatchObject([{ flag: 'deleted' }]);
  });
});
