import { addDays } from '@kerbside/domain/dates/calendar-date';
import { Temporal } from 'temporal-polyfill';
import { z } from 'zod';
import type { Organisation } from '../../platform/actor';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import { ApiError } from '../../platform/errors';
import { idSchema } from '../../platform/ids';
import { message } from '../../platform/messages';
import type { Services } from '../../platform/services';
import { readOrganisation } from '../credentials/read-actor';

const TRACKING_WINDOW_DAYS = 30;

const linkSchema = z.object({ t: idSchema, k: z.string().regex(/^[\w-]{1,100}$/) });

export interface LinkHolder {
  organisation: Organisation;
  token: string;
  expiresAt: Date;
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
function endOfWindow(date: string, timeZone: string): Date {
  const dayAfter = Temporal.PlainDate.from(addDays(date, TRACKING_WINDOW_DAYS + 1));
  return new Date(dayAfter.toZonedDateTime(timeZone).epochMilliseconds);
}

/** Checks a link's two parts: `t`, the organisation, and `k`, the tracking token. */
export async function openLink(services: Services, parts: unknown): Promise<LinkHolder> {
  const { data: link } = linkSchema.safeParse(parts);
  if (!link) throw invalidLink();

  return services.inTenant(link.t, async (tx) => {
    const organisation = await readOrganisation(tx);
    const job = (await selectAttempts(tx, link.k).select('date').execute()).at(-1);
    if (!organisation || !job) throw invalidLink();

    const expiresAt = endOfWindow(job.date, organisation.timeZone);
    if (expiresAt <= tx.now) throw invalidLink();
    return { organisation, token: link.k, expiresAt };
  });
}
