import { describe, expect, it, vi } from 'vitest';
import { features } from '../../features/features';
import { useTestServer } from '../../testing/test-server';
import { newId } from '../ids';
import { audiences } from '../live/audiences';
import type { Task } from '../queue/task';

const ran: { label: string; organisationId: string }[] = [];
const note: Task<{ label: string; failFirst?: boolean }> = {
  name: 'note',
  async run({ label, failFirst }, { organisationId }) {
    const isFirst = !ran.some((entry) => entry.label === label);
    ran.push({ label, organisationId });
    if (failFirst && isFirst) throw new Error('This failure is part of the test.');
  },
};

const server = useTestServer({ features: [...features, { tasks: [note] }] });
const runsOf = (label: string) => ran.filter((entry) => entry.label === label);

describe('a tenant transaction', () => {
  it('announces and queues only if it commits', async () => {
    const organisation = await server.newOrganisation();
    const socket = await organisation.listen();
    const act = (label: string, end: () => void) =>
      organisation.inTenant(async (tx) => {
        tx.announce(audiences.members(), 'Vehicle', [label]);
        tx.enqueue(note, { label });
        end();
      });

    await expect(act('undone', () => expect.unreachable('stopped'))).rejects.toThrow('stopped');
    await act('done', () => {});

    await socket.heard({ ids: ['done'] });
    await vi.waitFor(
      () => expect(runsOf('done')).toEqual([{ label: 'done', organisationId: organisation.id }]),
      20_000,
    );
    expect(socket.events).toHaveLength(1);
    expect(runsOf('undone')).toEqual([]);
  });

  it('has a task that fails run again', async () => {
    const organisation = await server.newOrganisation();
    await organisation.inTenant(async (tx) => tx.enqueue(note, { label: 'retried', failFirst: true }));
    await vi.waitFor(() => expect(runsOf('retried')).toHaveLength(2), 40_000);
  });

  it('sends up to 100 ids in one event, and beyond that the tag alone', async () => {
    const organisation = await server.newOrganisation();
    const socket = await organisation.listen();
    const ids = Array.from({ length: 101 }, newId);
    for (const announced of [ids.slice(1), ids]) {
      await organisation.inTenant(async (tx) => {
        for (const id of announced) tx.announce(audiences.members(), 'Vehicle', [id]);
      });
    }
    await vi.waitFor(() => expect(socket.events).toHaveLength(2), 20_000);
    expect(socket.events).toEqual([
      { type: 'changed', tag: 'Vehicle', ids: ids.slice(1) },
      { type: 'changed', tag: 'Vehicle' },
    ]);
  });

  it('carries the positions of a whole fleet', async () => {
    const organisation = await server.newOrganisation();
    const socket = await organisation.listen();
    const positions = Array.from({ length: 200 }, () => ({
      ...{ vehicle_id: newId(), lat: -47.12345678901234, lng: -109.12345678901234 },
      ...{ heading: 123.45678901234567, speed: 123.45678901234567, tracked_at: new Date().toISOString() },
    }));
    await organisation.inTenant(async (tx) => tx.announcePositions(audiences.members(), positions));
    await vi.waitFor(
      () => expect(socket.events.flatMap((event) => event.positions)).toEqual(positions),
      20_000,
    );
  });
});
