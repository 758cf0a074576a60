import type { FigureName } from '@kerbside/domain/reports/figures';
import { GROUPINGS, type Grouping, type ReportNeeds } from '@kerbside/domain/reports/reports';
import { type Expression, type SqlBool, sql } from 'kysely';
import type { Actor } from '../../../platform/actor';
import { canSeeField } from '../job-access';
import { DEFINITIONS, factsOf } from './definitions';
import { canSeeFact, FACTS, groupingValue, keyOf, type Reader } from './facts';

export const canSeeFigure = (actor: Actor, figure: FigureName) =>
  factsOf(figure).every((fact) => canSeeFact(actor, fact));

/** Leaves the plan out, which hides nothing. */
export const meetsNeeds = (actor: Actor, { permission, fields = [] }: ReportNeeds) =>
  (!permission || actor.permissions.has(permission)) && fields.every((field) => canSeeField(actor, field));

interface Cell {
  name: FigureName;
  row?: { by: Grouping; key: string | null };
}

/** The jobs behind a figure. One that is hidden from the reader has none, which tells them nothing. */
export function figureConditions(reader: Reader, { name, row }: Cell): Expression<SqlBool>[] {
  const { actor } = reader;
  if (!canSeeFigure(actor, name) || (row && !meetsNeeds(actor, GROUPINGS[row.by]))) return [sql`false`];

  const isCounted = sql<SqlBool>`${DEFINITIONS[name].where((fact) => FACTS[fact].read(reader))}`;
  if (!row) return [isCounted];
  return [isCounted, sql`${keyOf(groupingValue(reader, row.by))} is not distinct from ${row.key}::text`];
}
