import { MAX_SAVED_VIEWS, MAX_VIEW_NAME, VIEW_SCREENS } from '@kerbside/domain/job-views/desk-limits';
import { sql } from 'kysely';
import { z } from 'zod';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import { ApiError, notFound } from '../../platform/errors';
import { defineRoute } from '../../platform/http/route';
import { idSchema, newId } from '../../platform/ids';
import { message } from '../../platform/messages';
import { userCaller } from '../credentials/user-caller';

const MAX_SEARCH_LENGTH = 8000;

const viewFieldsSchema = z.object({
  name: z.string().trim().min(1).max(MAX_VIEW_NAME),
  screen: z.enum(VIEW_SCREENS),
  search: z
    .string()
    .max(MAX_SEARCH_LENGTH)
    .describe("The screen's filters and sort, as its address holds them"),
});
const viewSchema = viewFieldsSchema.extend({ id: z.string() }).meta({ id: 'SavedView' });

const viewsOf = (tx: TenantTransaction, userId: string) =>
  tx.db.selectFrom('saved_views').select(['id', 'name', 'screen', 'search']).where('user_id', '=', userId);

/** A name that the user already has is that view, saved again. */
export async function saveView(
  tx: TenantTransaction,
  userId: string,
  view: z.infer<typeof viewFieldsSchema>,
) {
  await tx.lock(`saved-views:${userId}`);
  const same = await viewsOf(tx, userId)
    .where(sql<boolean>`lower(name) = lower(${view.name})`)
    .executeTakeFirst();
  if (same) {
    await tx.db.updateTable('saved_views').set(view).where('id', '=', same.id).execute();
    return { ...view, id: same.id };
  }
  if ((await viewsOf(tx, userId).execute()).length >= MAX_SAVED_VIEWS) {
    throw new ApiError('invalid_data', message('desk.tooManyViews', { limit: MAX_SAVED_VIEWS }));
  }
  const added = { ...view, id: newId() };
  await tx.db
    .insertInto('saved_views')
    .values({ ...added, user_id: userId })
    .execute();
  return added;
}

const common = {
  tag: 'Jobs',
  internal: true,
  caller: userCaller,
  permission: 'jobs.view',
  feature: null,
} as const;

export const savedViewRoutes = [
  defineRoute({
    ...common,
    method: 'GET',
    url: '/saved_views',
    operationId: 'listSavedViews',
    summary: "List the caller's own saved views of jobs",
    reply: z.object({ data: z.array(viewSchema) }),
    handle: async ({ tx, caller }) => ({
      data: await viewsOf(tx, caller.id).orderBy(sql`lower(name) collate "C"`).execute(),
    }),
  }),

  defineRoute({
    ...common,
    method: 'POST',
    url: '/saved_views',
    operationId: 'saveView',
    summary: "Save a view of jobs, in place of any of the caller's with that name",
    body: z.object({ data: viewFieldsSchema }),
    reply: z.object({ data: viewSchema }),
    handle: async ({ tx, caller, body }) => ({ data: await saveView(tx, caller.id, body.data) }),
  }),

  defineRoute({
    ...common,
    method: 'DELETE',
    url: '/saved_views/:id',
    operationId: 'deleteSavedView',
    summary: "Delete one of the caller's saved views",
    params: z.object({ id: idSchema }),
    async handle({ tx, caller, params }) {
      const { numDeletedRows } = await tx.db
        .deleteFrom('saved_views')
        .where('id', '=', params.id)
        .where('user_id', '=', caller.id)
        .executeTakeFirst();
      if (numDeletedRows === 0n) throw notFound();
    },
  }),
];
