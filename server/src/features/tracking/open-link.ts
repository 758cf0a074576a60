import { addDays, dateInZone } from '@kerbside/domain/dates/calendar-date';
import { lastTrackingDay, type TrackingSettings } from '@kerbside/domain/tracking/tracking-settings';
import { Temporal } from 'temporal-polyfill';
import { z } from 'zod';
import type { Organisation } from '../../platform/actor';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import { ApiError } from '../../platform/errors';
import { idSchema } from '../../platform/ids';
import { message } from '../../platform/messages';
import type { Services } from '../../platform/services';
import { readOrganisation } from '../credentials/read-actor';
import { openKey } from '../credentials/signed-keys';
import type { JobRow } from '../jobs/tables';
import { readTrackingSettings } from './tracking-settings';

const linkSchema = z.object({ t: idSchema, k: z.string().regex(/^[\w-]{1,100}$/) });

export const WINDOW_COLUMNS = ['date', 'start_date', 'pod_at'] as const;

export interface LinkHolder {
  organisation: Organisation;
  settings: TrackingSettings;
  token: string;
  expiresAt: Date;
  /** Got with no more than a driver knows, so it shows no PIN and takes no rating. */
  isLimited: boolean;
}

/** One answer for every bad link, so that it tells nobody which part was right. */
export const invalidLink = () => new ApiError('not_found', message('tracking.invalidLink'));

/** The jobs that share a token, oldest attempt first. The link speaks for the last. */
export function selectAttempts(tx: TenantTransaction, token: string) {
  return tx.db
    .selectFrom('jobs')
    .where('tracking_token', '=', token)
    .where('deleted_at', 'is', null)
    .orderBy('attempt');
}

/** The organisation's midnight at the end of the window's last day. */
export function endOfWindow(
  { date, start_date, pod_at }: Pick<JobRow, (typeof WINDOW_COLUMNS)[number]>,
  settings: TrackingSettings,
  { timeZone, nonWorkingDays }: Organisation,
): Date {
  const proofDate = pod_at ? dateInZone(pod_at, timeZone) : date;
  const dates = { start: start_date ?? date, end: proofDate > date ? proofDate : date };
  const dayAfter = Temporal.PlainDate.from(addDays(lastTrackingDay(settings, dates, nonWorkingDays), 1));
  return new Date(dayAfter.toZonedDateTime(timeZone).epochMilliseconds);
}

async function tokenOfJob(tx: TenantTransaction, id: string): Promise<string> {
  const job = tx.db.selectFrom('jobs').select('tracking_token').where('id', '=', id);
  return (await job.executeTakeFirstOrThrow(invalidLink)).tracking_token;
}

/** Checks a link's two parts: `t`, the organisation, and `k`, the tracking token or a limited key. */
export async function openLink(services: Services, parts: unknown): Promise<LinkHolder> {
  const { data: link } = linkSchema.safeParse(parts);
  if (!link) throw invalidLink();
  const limited = openKey(services.signer, 'limited-tracking', link.k);

  return services.inTenant(link.t, async (tx) => {
    const organisation = await readOrganisation(tx);
    const token = limited ? await tokenOfJob(tx, limited.id) : link.k;
    const job = (await selectAttempts(tx, token).select(WINDOW_COLUMNS).execute()).at(-1);
    if (!organisation || !job) throw invalidLink();

    const settings = await readTrackingSettings(tx, organisation);
    const expiresAt = endOfWindow(job, settings, organisation);
    if (expiresAt <= tx.now) throw invalidLink();
    return { organisation, settings, token, expiresAt, isLimited: limited !== null };
  });
}
