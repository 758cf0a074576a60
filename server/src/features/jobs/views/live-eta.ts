import { DRIVER_OPEN_STATUSES } from '@kerbside/domain/jobs/job-status';
import { sql } from 'kysely';
import { anyOf, anyText } from '../../../platform/database/any-of';
import type { Tables } from '../../../platform/database/tables';
import type { TenantTransaction } from '../../../platform/database/tenant-transaction';

/** A column of the live ETA of the row of `jobs`, or null. A row that its job has outlived is never shown. */
export function liveEtaColumn<Name extends 'eta' | 'is_late'>(name: Name) {
  return sql<Tables['live_etas'][Name] | null>`(case
    when jobs.vehicle_id is not null and jobs.status = ${anyText(DRIVER_OPEN_STATUSES)} then (
      select ${sql.ref(`live_etas.${name}`)} from live_etas
      where live_etas.job_id = jobs.id and live_etas.vehicle_id = jobs.vehicle_id and live_etas.date = jobs.date
    )
  end)`;
}

/** By job id, for those of these jobs that have one. */
export async function readLiveEtas(tx: TenantTransaction, jobIds: string[]) {
  const rows = await tx.db
    .selectFrom('jobs')
    .select(['id', liveEtaColumn('eta').as('eta'), liveEtaColumn('is_late').as('is_late')])
    .where('id', '=', anyOf(jobIds))
    .execute();
  return new Map(
    rows.flatMap(({ id, eta, is_late }) => (eta ? [[id, { eta, is_late: Boolean(is_late) }]] : [])),
  );
}
