import { sql } from 'kysely';

/** For `where(column, '=', anyOf(ids))`: one parameter however long the list, and an empty list is allowed. */
export const anyOf = (ids: readonly string[]) => sql<string>`any(${[...ids]}::uuid[])`;

export const anyText = <Text extends string>(texts: readonly Text[]) => sql<Text>`any(${[...texts]}::text[])`;
