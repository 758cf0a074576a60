import { JOB_EVENTS } from '@kerbside/domain/jobs/job-history';
import { JOB_STATUSES, type JobStatus, OUTCOMES } from '@kerbside/domain/jobs/job-status';
import { PICK_UP_STEPS } from '@kerbside/domain/jobs/pick-up';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { type Actor, driverActor } from '../../platform/actor';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import { newId } from '../../platform/ids';
import { addVehicle, jobFields, TEST_DATE } from '../../testing/job-factory';
import { useTestServer } from '../../testing/test-server';
import { arriveAtJob } from '../driver/actions/arrive-at-job';
import { recordManualProof } from '../proofs/record-manual-proof';
import { recordProofs } from '../proofs/record-proofs';
import { reopenJob } from '../proofs/reopen-job';
import { assignJobs } from './assign-jobs';
import { isHeadedTo } from './changes/headings';
import { JobBatch } from './changes/job-batch';
import { createJobs } from './create-jobs';
import { deleteJobs, restoreJobs } from './delete-jobs';
import { headToJob } from './head-to-job';
import { reattemptJobs } from './reattempt-jobs';
import { recordPickUp } from './record-pick-up';
import type { JobRow, MilestoneRow } from './tables';
import { selectActionEntries, undoAction } from './undo-action';
import { updateJobs } from './update-jobs';
import { readMilestones } from './views/job-parts';

const server = useTestServer();

// Written out again, so that a slip in the product's own table cannot hide behind itself.
const UNRELEASED = ['info_recv', 'in_transit', 'at_warehouse', 'dispatched', 'on_hold', 'cancelled'];
const ENDS = ['completed', 'completed_partial', 'failed', 'on_hold', 'cancelled'];
const MAY_BECOME: Partial<Record<JobStatus, string[]>> = {
  info_recv: UNRELEASED,
  in_transit: UNRELEASED,
  at_warehouse: UNRELEASED,
  dispatched: ['picked_up', 'head_to_delivery', 'info_recv', ...ENDS],
  picked_up: ['head_to_delivery', 'at_warehouse', ...ENDS],
  head_to_delivery: ENDS,
  on_hold: ['cancelled', 'return'],
};

/** What other features add to a job's history, changing nothing else. */
const NOTES = ['loaded', 'handed_over', 'signed', 'rated', 'return_booked'] as const;

interface World {
  tx: TenantTransaction;
  owner: Actor;
  vans: { id: string; name: string }[];
  jobs: JobRow[];
  /** The office's earlier actions, the latest first. */
  actionIds: string[];
}

const step = fc.record({ job: fc.nat(20), choice: fc.nat(200) });
type Step = { job: number; choice: number };

const pick = <Item>(items: readonly Item[], index: number) => items[index % items.length] as Item;
const idOf = ({ jobs }: World, { job }: Step) => pick(jobs, job).id;
const update = (world: World, at: Step, input: Record<string, unknown>) =>
  updateJobs(world.tx, world.owner, [{ id: idOf(world, at), input }]);
/** Mostly the job's own driver, sometimes one who has lost it. */
const driverOf = ({ owner, vans, jobs }: World, { job, choice }: Step) =>
  driverActor(
    owner.organisation,
    (choice % 5 > 0 && vans.find(({ id }) => id === pick(jobs, job).vehicle_id)) || pick(vans, choice),
  );
const proofOf = (world: World, at: Step) => ({
  jobId: idOf(world, at),
  outcome: pick([...OUTCOMES, 'failed' as const], at.choice),
  reason: 'Closed',
  happenedAt: world.tx.now,
});
const preferring = (world: World, test: (job: JobRow) => unknown) =>
  world.jobs.some(test) ? { ...world, jobs: world.jobs.filter(test) } : world;

const ACTIONS: Record<string, (world: World, at: Step) => Promise<unknown>> = {
  status: (world, at) => update(world, at, { status: pick(JOB_STATUSES, at.choice), reason: 'Closed' }),
  hold: (world, at) => update(world, at, { status: pick(world.jobs, at.job).resume_status ?? 'on_hold' }),
  edit: (world, at) =>
    update(
      world,
      at,
      pick([{ date: '2027-03-05' }, { remarks: `${at.choice}` }, { job_sequence: 2 }], at.choice),
    ),
  assign: (world, at) =>
    assignJobs(
      world.tx,
      world.owner,
      [idOf(world, at), pick(world.jobs, at.choice).id],
      pick([...world.vans, ...world.vans, undefined], at.choice)?.id ?? null,
    ),
  delete: (world, at) => deleteJobs(world.tx, world.owner, [idOf(world, at)]),
  restore: (world, at) =>
    restoreJobs(world.tx, world.owner, [
      idOf(
        preferring(world, (job) => job.deleted_at),
        at,
      ),
    ]),
  headTo: (world, at) => headToJob(world.tx, driverOf(world, at), idOf(world, at), world.tx.now),
  arrive(world, at) {
    const doing = {
      tx: world.tx,
      driver: driverOf(world, at),
      signer: server.services.signer,
      happenedAt: world.tx.now,
    };
    return arriveAtJob(doing, idOf(world, at), null);
  },
  async note(world, at) {
    const batch = await JobBatch.lock(world.tx, world.owner, [idOf(world, at)]);
    batch.change(idOf(world, at), (draft) => draft.record(pick(NOTES, at.choice)));
    await batch.save();
  },
  pickUp(all, at) {
    const world = preferring(all, (job) => job.pick_up_address);
    const pickUp = {
      jobId: idOf(world, at),
      step: pick(['head_to' as const, ...PICK_UP_STEPS], at.choice),
      reason: 'Shut',
    };
    return recordPickUp(world.tx, driverOf(world, at), pickUp);
  },
  proof: (world, at) => recordProofs(world.tx, driverOf(world, at), [proofOf(world, at)]),
  manualProof: (world, at) => recordManualProof(world.tx, world.owner, { ...proofOf(world, at), items: [] }),
  reopen: (world, at) =>
    reopenJob(
      world.tx,
      world.owner,
      idOf(
        preferring(world, (job) => job.pod_at),
        at,
      ),
      'Wrong door',
    ),
  reattempt: (world, at) =>
    reattemptJobs(world.tx, world.owner, [
      {
        id: idOf(
          preferring(world, (job) => job.status === 'failed'),
          at,
        ),
        input: { date: TEST_DATE },
      },
    ]),
  async undo({ tx, owner, actionIds }, { choice }) {
    const actionId = pick(actionIds.slice(0, 2), choice) ?? newId();
    const jobs = await selectActionEntries(tx, owner, actionId).select('job_id').distinct().execute();
    return undoAction(
      tx,
      owner,
      actionId,
      jobs.map((job) => job.job_id),
    );
  },
};
const UNDOABLE = ['status', 'hold', 'edit', 'assign', 'delete'];

function expectAllowed(history: MilestoneRow[]): void {
  let resumesAt: JobStatus | undefined;
  for (const [index, { event, status, vehicle_id, reason }] of history.entries()) {
    const before = history[index - 1];
    if (!before) {
      expect(event).toBe('created');
      continue;
    }
    const from = before.status;
    if (event === 'status_changed') {
      const canGoBack = from === 'on_hold' || from === 'head_to_delivery';
      expect([...(MAY_BECOME[from] ?? []), ...(canGoBack ? [resumesAt] : [])], `from ${from}`).toContain(
        status,
      );
      if (status === 'failed') expect(reason).toBeTruthy();
    } else if (event === 'reopened') {
      expect(OUTCOMES).toContain(from);
    } else if (event === 'undone') {
      const start = history.findIndex((entry) => entry.action_id && entry.action_id === before.action_id);
      expect(history[start - 1]).toMatchObject({ status, vehicle_id });
      // The job is again where it was before that action.
      resumesAt = history.slice(0, start).findLast((entry) => !isPause(entry.status))?.status;
    } else {
      expect(status, `${event} changed the status`).toBe(from);
    }
    if (!['assigned', 'unassigned', 'undone'].includes(event)) expect(vehicle_id).toBe(before.vehicle_id);
    if (event === 'assigned' || event === 'unassigned') expect(MAY_BECOME).toHaveProperty(from);
    if (status === 'head_to_delivery') expect(vehicle_id).not.toBeNull();
    if (event === 'status_changed' && !isPause(from)) resumesAt = from;
  }
}

const isPause = (status: JobStatus) => status === 'on_hold' || status === 'head_to_delivery';

/** The entries added between two looks at a job must account for every column that differs. */
function expectExplained(before: JobRow, after: JobRow, history: MilestoneRow[]): void {
  const entries = history.slice(before.version, after.version);
  const rewound = Object.assign(
    { ...after, version: before.version },
    ...entries.map((entry) => entry.earlier).reverse(),
  );
  const plain = ({ geocoding_status, pick_up_geocoding_status, ...job }: JobRow) =>
    JSON.parse(JSON.stringify(job));
  expect(plain(rewound)).toEqual(plain(before));
  expect(history[after.version - 1]).toMatchObject({
    number: after.version,
    status: after.status,
    vehicle_id: after.vehicle_id,
  });
}

it('makes no forbidden change whatever is tried, and history always explains the state', async () => {
  const seen = new Set<string>();
  const scripts = fc.array(fc.tuple(fc.constantFrom(...Object.keys(ACTIONS)), step), {
    minLength: 30,
    maxLength: 30,
  });

  async function play(script: [string, Step][]) {
    const { api, inTenant, ownerActor } = await server.newOrganisation();
    const vans = [await addVehicle(api, 'Van 1'), await addVehicle(api, 'Van 2')];
    const owner = await ownerActor();
    const readJobs = (tx: TenantTransaction) => tx.db.selectFrom('jobs').selectAll().orderBy('id').execute();
    const inputs = [
      { assign_to: 'Van 1', job_sequence: 1, eta_time: '09:00' },
      { assign_to: 'Van 1' },
      { assign_to: 'Van 1', pick_up_address: '2 Depot Road' },
      { status: 'info_recv' },
    ];
    const looks = [
      await inTenant((tx) => createJobs(tx, owner, inputs.map(jobFields)).then(() => readJobs(tx))),
    ];
    const actionIds: string[] = [];

    for (const [name, at] of script) {
      const actionId = UNDOABLE.includes(name) ? newId() : undefined;
      const jobs = await inTenant(async (tx) => {
        await ACTIONS[name]?.(
          { tx, owner: { ...owner, actionId }, vans, jobs: looks.at(-1) ?? [], actionIds },
          at,
        );
        return readJobs(tx);
      });
      if (actionId) actionIds.unshift(actionId);
      looks.push(jobs);

      const hasNoRepeats = (values: unknown[]) => new Set(values).size === values.length;
      const undeleted = jobs.filter((job) => !job.deleted_at);
      expect(hasNoRepeats(jobs.filter(isHeadedTo).map((job) => job.vehicle_id)), 'one stop for a van').toBe(
        true,
      );
      expect(
        hasNoRepeats(undeleted.flatMap((job) => job.previous_attempt_id ?? [])),
        'one next attempt',
      ).toBe(true);
    }

    const last = looks.at(-1) ?? [];
    const histories = await inTenant((tx) =>
      readMilestones(
        tx,
        last.map(({ id }) => id),
      ),
    );
    for (const [index, job] of last.entries()) {
      const history = histories.get(job.id) ?? [];
      expect(history).toHaveLength(job.version);
      expectAllowed(history);
      const states = looks.flatMap((jobs) => jobs[index] ?? []);
      for (const [turn, after] of states.slice(1).entries())
        expectExplained(states[turn] as JobRow, after, history);
      for (const { event } of history) seen.add(event);
    }
  }

  // Too rare to leave to chance: a van that is heading to a pick-up sets off for another job.
  const ownDriver = { job: 0, choice: 1 };
  await play([
    ['pickUp', ownDriver],
    ['headTo', ownDriver],
  ]);
  await fc.assert(fc.asyncProperty(scripts, play), { seed: 20270304, numRuns: 16, endOnFailure: true });
  // Otherwise the scripts were too tame to show anything.
  expect([...seen].sort()).toEqual([...JOB_EVENTS].sort());
}, 120_000);
