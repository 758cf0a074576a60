import type { JobProblem, JobValues } from '@kerbside/domain/jobs/check-job';
import { jobFieldLabelKey } from '@kerbside/domain/jobs/job-fields';
import { sql } from 'kysely';
import type { Actor } from '../../../platform/actor';
import type { TenantTransaction } from '../../../platform/database/tenant-transaction';
import { invalidFields, toFieldError } from '../../../platform/errors';
import { message } from '../../../platform/messages';
import type { VehicleRow } from '../../vehicles/tables';
import { vehicleInScope } from '../../vehicles/vehicle-access';
import { refusal } from '../job-result';
import { NAMED_REFERENCES, type NamedReference } from '../tables';

type ReferenceColumn = (typeof NAMED_REFERENCES)[NamedReference]['column'];
type Named = { id: string; name: string; disabled?: boolean; is_in_scope?: boolean }[];

export type References = Record<NamedReference, Named>;

const REFERENCE_FIELDS = Object.keys(NAMED_REFERENCES) as NamedReference[];

function lockVehicles(tx: TenantTransaction) {
  // The lock keeps a vehicle from being deleted while it is given work.
  return tx.db.selectFrom('vehicles').where('deleted_at', 'is', null).forShare();
}

/** A vehicle that the actor reaches. An inactive one may keep its jobs, but is given no more. */
export async function findAssignableVehicle(
  tx: TenantTransaction,
  actor: Actor,
  id: string,
  { isGivenWork = true } = {},
): Promise<VehicleRow> {
  const vehicle = await lockVehicles(tx)
    .selectAll()
    .where('id', '=', id)
    .where(vehicleInScope(actor))
    .executeTakeFirst();
  if (!vehicle) throw unknownVehicle('vehicle_id', id);
  if (isGivenWork && vehicle.disabled) throw inactiveVehicle('vehicle_id', vehicle.name);
  return vehicle;
}

function unknownVehicle(field: string, value: string) {
  const labelKey = jobFieldLabelKey('assign_to');
  return invalidFields([toFieldError({ kind: 'not_found', field, labelKey, params: { value } })]);
}

function inactiveVehicle(field: string, vehicle: string) {
  return refusal('validation_failed', field, 'invalid', message('jobs.vehicleInactive', { vehicle }));
}

/** The same rule for a vehicle that an input names, in place of the one that its job has. */
export function checkNewVehicle({ assign_to: vehicles }: References, id: string): void {
  const { name = id, is_in_scope, disabled } = vehicles.find((vehicle) => vehicle.id === id) ?? {};
  if (!is_in_scope) throw unknownVehicle('assign_to', name);
  if (disabled) throw inactiveVehicle('assign_to', name);
}

/** The vehicles that a job coming back to life may stay with. Read them before locking any job. */
export async function readVehicleIds(tx: TenantTransaction): Promise<Set<string>> {
  return new Set((await lockVehicles(tx).select('id').execute()).map(({ id }) => id));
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
  actor?: Actor,
): Promise<References> {
  const references: References = { assign_to: [], group_name: [], contractor_group_name: [] };
  for (const field of REFERENCE_FIELDS) {
    const { column, table } = NAMED_REFERENCES[field];
    if (!inputs.some((input) => input[field] || input[column])) continue;
    references[field] = await (table === 'vehicles'
      ? lockVehicles(tx)
          .select(['id', 'name', 'disabled'])
          .select(sql<boolean>`${actor ? vehicleInScope(actor) : true}::boolean`.as('is_in_scope'))
          .execute()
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
