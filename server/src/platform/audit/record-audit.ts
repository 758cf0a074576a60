import { isDeepStrictEqual } from 'node:util';
import type { ColumnType } from 'kysely';
import type { Actor } from '../actor';
import type { TenantColumns } from '../database/tables';
import type { TenantTransaction } from '../database/tenant-transaction';
import { newId } from '../ids';

/** By dotted path, such as `fields.weight.required`. */
export type AuditChanges = Record<string, { from: unknown; to: unknown }>;

declare module '../database/tables' {
  interface Tables {
    audit_entries: TenantColumns & {
      id: string;
      happened_at: Date;
      actor_id: string | null;
      actor_name: string;
      action: string;
      subject: string;
      changes: ColumnType<AuditChanges, string, never>;
    };
  }
}

interface AuditEntry {
  /** `thing.verb`, such as `user.invited`. */
  action: `${string}.${string}`;
  /** Whom or what it was done to, as it was called then. */
  subject: string;
  /** Never a secret's value. */
  changes?: AuditChanges;
}

export async function recordAudit(
  tx: TenantTransaction,
  actor: Pick<Actor, 'id' | 'name'>,
  { action, subject, changes = {} }: AuditEntry,
): Promise<void> {
  await tx.db
    .insertInto('audit_entries')
    .values({
      id: newId(),
      happened_at: tx.now,
      actor_id: actor.id,
      actor_name: actor.name,
      action,
      subject,
      changes: JSON.stringify(changes),
    })
    .execute();
}

const isTree = (value: unknown): value is Record<string, unknown> =>
  value?.constructor === Object || value === undefined;

/** The leaves that differ between two plain objects. A list counts as one value. */
export function changesBetween(before: unknown, after: unknown, path = ''): AuditChanges {
  if (isDeepStrictEqual(before ?? null, after ?? null)) return {};
  if (!isTree(before) || !isTree(after)) return { [path]: { from: before ?? null, to: after ?? null } };
  return Object.assign(
    {},
    ...Object.keys({ ...before, ...after }).map((key) =>
      changesBetween(before?.[key], after?.[key], path ? `${path}.${key}` : key),
    ),
  );
}
