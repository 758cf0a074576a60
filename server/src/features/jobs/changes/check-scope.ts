import type { Permission } from '@kerbside/domain/access/permissions';
import { PROBLEM_CODES } from '@kerbside/domain/fields/field-problem';
import type { Actor } from '../../../platform/actor';
import { forbidden } from '../../../platform/errors';
import { message } from '../../../platform/messages';
import { columnOutOfScope } from '../job-access';
import { refusal } from '../job-result';
import type { JobRow } from '../tables';

export function checkPermission(actor: Actor, permission: Permission): void {
  if (!actor.permissions.has(permission)) throw forbidden();
}

/** Nobody may put a job where they could not see it. */
export function checkScope(actor: Actor, job: JobRow): void {
  const column = columnOutOfScope(actor, job);
  if (column)
    throw refusal('validation_failed', column, PROBLEM_CODES.not_found, message('jobs.groupOutOfScope'));
}
