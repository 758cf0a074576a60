import type { JobProblem, JobValues } from '@kerbside/domain/jobs/check-job';
import { jobFieldLabelKey } from '@kerbside/domain/jobs/job-fields';
import type { TenantTransaction } from '../../../platform/database/tenant-transaction';
import { NAMED_REFERENCES, type NamedReference } from '../tables';

type ReferenceColumn = (typeof NAMED_REFERENCES)[NamedReference]['column'];
type Named = { id: string; name: string }[];

export type References = Record<NamedReference, Named>;

const REFERENCE_FIELDS = Object.keys(NAMED_REFERENCES) as NamedReference[];

function selectVehicles(tx: TenantTransaction) {
  // The lock keeps a vehicle from being deleted while it is given work.
  return tx.db.selectFrom('vehicles').select(['id', 'name']).where('deleted_at', 'is', null).forShare();
}

export async function vehicleExists(tx: TenantTransaction, id: string): Promise<boolean> {
  return Boolean(await selectVehicles(tx).where('id', '=', id).executeTakeFirst());
}

/** The vehicles that a job coming back to life may stay with. Read them before locking any job. */
export async function readVehicleIds(tx: TenantTransaction): Promise<Set<string>> {
  return new Set((await selectVehicles(tx).execute()).map(({ id }) => id));
}

/** The group that an input, not yet checked, names. */
export function findGroupId(
  references: References,
  { group_id, group_name }: Record<string, unknown>,
): string | null {
  const wanted = String(group_id || group_name)
    .trim()
    .toLowerCase();
  return (
    references.group_name.find(({ id, name }) => (group_id ? id : name.toLowerCase()) === wanted)?.id ?? null
  );
}

/** Reads the vehicles and groups, if any of the inputs names one. */
export async function readReferences(
  tx: TenantTransaction,
  inputs: Record<string, unknown>[],
): Promise<References> {
  const references: References = { assign_to: [], group_name: [], contractor_group_name: [] };
  for (const field of REFERENCE_FIELDS) {
    const { column, table } = NAMED_REFERENCES[field];
    if (!inputs.some((input) => input[field] || input[column])) continue;
    references[field] = await (table === 'vehicles'
      ? selectVehicles(tx).execute()
      : tx.db.selectFrom(table).select(['id', 'name']).execute());
  }
  return references;
}

/**
 * Replaces names with ids. Clients send a whole job back, name and id together, so the one that differs from
 * the `current` id wins.
 */
export function resolveReferences(
  values: JobValues,
  references: References,
  current: Partial<Record<ReferenceColumn, string | null>>,
): { columns: Record<string, unknown>; problems: JobProblem[] } {
  const columns: Record<string, unknown> = { ...values };
  const problems: JobProblem[] = [];

  for (const field of REFERENCE_FIELDS) {
    const { column } = NAMED_REFERENCES[field];
    const [givenId, givenName] = [columns[column], columns[field]];
    delete columns[field];
    const isById =
      givenId !== undefined && (givenName === undefined || givenId !== (current[column] ?? null));
    const given = isById ? givenId : givenName;
    if (given === undefined) continue;

    const text = String(given).toLowerCase();
    const found = references[field].find(({ id, name }) => (isById ? id : name.toLowerCase()) === text);
    columns[column] = given === null ? null : found?.id;
    if (given !== null && !found) {
      const labelKey = jobFieldLabelKey(field);
      problems.push({
        kind: 'not_found',
        field: isById ? column : field,
        labelKey,
        params: { value: String(given) },
      });
    }
  }
  return { columns, problems };
}
