import { setImmediate, setTimeout } from 'node:timers/promises';
import { CompiledQuery, sql, type Transaction } from 'kysely';
import PgBoss from 'pg-boss';
import type { Logger } from 'pino';
import type { Database } from '../database/open-database';
import type { Tables } from '../database/tables';
import type { Feature } from '../feature';
import type { Services } from '../services';
import type { Task } from './task';

const RETRY_LIMIT = 8;
const STOP_MILLISECONDS = 10_000;
const DEFAULT_TIMEOUT_SECONDS = 60;

export interface QueueEntry {
  name: string;
  organisationId: string;
  data: object;
  startAfter?: Date;
}

interface StoredEntry {
  organisation_id: string;
  data: never;
}

export interface Queue {
  add(db: Transaction<Tables>, entries: QueueEntry[]): Promise<void>;
  hasten(db: Transaction<Tables>, entries: Omit<QueueEntry, 'data'>[]): Promise<void>;
  /** Spares this process's workers the wait for their next poll. */
  wake(entries: Pick<QueueEntry, 'name'>[]): void;
  startWorkers(services: Services): Promise<void>;
  close(): Promise<void>;
}

/** The durable queue: pg-boss, in the same database and so in the same transactions as the data. */
export async function openQueue({ pool }: Database, features: Feature[], log: Logger): Promise<Queue> {
  const tasks = features.flatMap((feature) => feature.tasks ?? []);
  const schedules = features.flatMap((feature) => feature.schedules ?? []);
  const workerIds = new Map<string, string[]>();
  const wake: Queue['wake'] = (entries) => {
    for (const { name } of entries) for (const id of workerIds.get(name) ?? []) boss.notifyWorker(id);
  };

  // pg-boss's stop waits neither for a fetch that is under way nor for its workers' last writes.
  const underWay = new Set<Promise<unknown>>();
  function track<Result>(work: Promise<Result>): Promise<Result> {
    const settled: Promise<unknown> = work.catch(() => {}).then(() => underWay.delete(settled));
    underWay.add(settled);
    return work;
  }
  async function drain(): Promise<void> {
    while (underWay.size > 0) await Promise.all(underWay).then(() => setImmediate());
  }

  let isClosed = false;
  // A write of a task that outlasts the stop would be an unhandled rejection. It is left pending instead, and its
  // entry expires and runs again.
  const executeSql: PgBoss.Db['executeSql'] = (text, values) =>
    track(pool.query(text, values)).catch((error) =>
      isClosed ? new Promise<never>(() => {}) : Promise.reject(error),
    );

  const boss = new PgBoss({
    db: { executeSql },
    maintenanceIntervalSeconds: 15,
    archiveCompletedAfterSeconds: 3600,
    deleteAfterDays: 1,
  });
  boss.on('error', (err) => log.error({ err }, 'queue failed'));
  await boss.start();
  for (const { name } of [...tasks, ...schedules]) await boss.createQueue(name);

  async function logFailure(name: string, run: () => Promise<void>): Promise<void> {
    try {
      await track(run());
    } catch (err) {
      log.error({ err, task: name }, 'task failed');
      throw err;
    }
  }

  function work({ name, run }: Task<never>, services: Services): Promise<string> {
    return boss.work<StoredEntry>(name, { includeMetadata: true }, async ([entry]) => {
      if (!entry) return;
      const organisationId = entry.data.organisation_id;
      await logFailure(name, () =>
        run(entry.data.data, {
          services,
          organisationId,
          inTenant: (step) => services.inTenant(organisationId, step),
          isLastTry: entry.retryCount >= entry.retryLimit,
        }),
      );
      // More may be waiting.
      wake([{ name }]);
    });
  }

  /** The embedded database has one process, so an entry that is active at its start was cut short. */
  async function retryInterrupted(): Promise<void> {
    const { rows } = await pool.query(`select name, id from pgboss.job where state = 'active'`);
    for (const { name, id } of rows) await boss.fail(name, id);
  }

  return {
    async add(db, entries) {
      const inTransaction: PgBoss.Db = {
        executeSql: (text, values) => db.executeQuery(CompiledQuery.raw(text, values)),
      };
      for (const { name, organisationId, data, startAfter } of entries) {
        const task = tasks.find((candidate) => candidate.name === name);
        if (!task) throw new Error(`No feature lists the task ${name}.`);
        await boss.send(
          name,
          { organisation_id: organisationId, data },
          {
            db: inTransaction,
            expireInSeconds: task.timeoutSeconds ?? DEFAULT_TIMEOUT_SECONDS,
            retryLimit: RETRY_LIMIT,
            retryDelay: 1,
            retryBackoff: true,
            ...(startAfter && { startAfter }),
          },
        );
      }
    },
    async hasten(db, entries) {
      for (const { name, organisationId, startAfter } of entries) {
        await sql`update pgboss.job set start_after = now()
          where name = ${name} and state = 'created' and start_after = ${startAfter}
            and data ->> 'organisation_id' = ${organisationId}`.execute(db);
      }
    },
    wake,
    async startWorkers(services) {
      if (!services.config.databaseUrl) await retryInterrupted();
      for (const task of tasks) {
        const lanes = Array.from({ length: task.concurrency ?? 1 }, () => work(task, services));
        workerIds.set(task.name, await Promise.all(lanes));
      }
      for (const { name, cron, run } of schedules) {
        await boss.schedule(name, cron);
        await boss.work(name, { pollingIntervalSeconds: 30 }, () => logFailure(name, () => run(services)));
      }
    },
    async close() {
      const deadline = setTimeout(STOP_MILLISECONDS, undefined, { ref: false });
      await boss.stop({ timeout: STOP_MILLISECONDS });
      await Promise.race([drain(), deadline]);
      isClosed = true;
    },
  };
}
