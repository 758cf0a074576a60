import { unscoped } from '../../platform/database/unscoped';
import type { Services } from '../../platform/services';

/** Every organisation, with how far a daily chore has got in it. */
export function listDailyRuns({ database }: Services, chore: string) {
  return unscoped(database)
    .selectFrom('organisations')
    .leftJoin('daily_runs', (join) =>
      join.onRef('daily_runs.organisation_id', '=', 'organisations.id').on('chore', '=', chore),
    )
    .select(['organisations.id', 'time_zone', 'created_at', 'finished_date'])
    .execute();
}
