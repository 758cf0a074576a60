import { sql } from 'kysely';
import { addSeconds } from '../../platform/clock';
import type { DailyChore } from '../daily/daily-chore';
import { KEPT_SECONDS } from '../file-log/find-entries';

/** A result quotes names and addresses, so it goes with its file. A mapping stays, for the next import. */
export const purgeContactImports: DailyChore = {
  name: 'purge-contact-imports',
  async step(tx) {
    const isOld = sql<boolean>`created_at <= ${addSeconds(tx.now, -KEPT_SECONDS)} and status <> 'in_progress'`;
    await tx.db
      .deleteFrom('contact_imports')
      .where(isOld)
      .where(sql<boolean>`(mapping is null or is_preview)`)
      .execute();
    await tx.db
      .updateTable('contact_imports')
      .set({ result: sql`null` })
      .where(isOld)
      .where('result', 'is not', null)
      .execute();
    return null;
  },
};
