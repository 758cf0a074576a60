import { sql } from 'kysely';
import pg from 'pg';
import type { Logger } from 'pino';
import { Listeners } from './listeners';
import type { Announcement, LiveTransport } from './live-transport';

const NOTIFY_CHANNEL = 'kerbside_live';
const RECONNECT_MILLISECONDS = 1000;

/** Fans announcements out to every process through NOTIFY, which PostgreSQL delivers only on commit. */
export async function openNotifyTransport(databaseUrl: string, log: Logger): Promise<LiveTransport> {
  const listeners = new Listeners();
  let connection: pg.Client | undefined;
  let retry: NodeJS.Timeout | undefined;
  let isClosed = false;

  async function listen(): Promise<void> {
    const client = new pg.Client({ connectionString: databaseUrl, keepAlive: true });
    connection = client;
    client.on('error', (err) => log.warn({ err }, 'live updates lost their database connection'));
    client.on('notification', ({ payload = '' }) => listeners.deliver([JSON.parse(payload) as Announcement]));
    client.once('end', () => {
      if (!isClosed) retry = setTimeout(reconnect, RECONNECT_MILLISECONDS);
    });
    await client.connect();
    await client.query(`listen ${NOTIFY_CHANNEL}`);
  }

  function reconnect(): void {
    listen().then(
      () => listeners.reportGap(),
      // The connection's end brings the next try.
      () => connection?.end(),
    );
  }

  async function close(): Promise<void> {
    isClosed = true;
    clearTimeout(retry);
    await connection?.end();
  }

  await listen().catch(async (error: unknown) => {
    await close();
    throw error;
  });

  return {
    subscribe: listeners.subscribe,
    async beforeCommit(db, announcements) {
      if (announcements.length === 0) return;
      const payloads = announcements.map((announcement) => JSON.stringify(announcement));
      await sql`select pg_notify(${NOTIFY_CHANNEL}, payload) from unnest(${payloads}::text[]) payload`.execute(
        db,
      );
    },
    afterCommit: () => {},
    close,
  };
}
