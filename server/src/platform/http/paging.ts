import { MAX_PAGE_SIZE } from '@kerbside/domain/jobs/job-limits';
import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import type { Services } from '../services';

export const pageQuerySchema = z.object({
  page: z.coerce.number().int().min(1).max(1_000_000).default(1),
  limit: z.coerce.number().int().min(1).max(MAX_PAGE_SIZE).default(20),
});
export type PageQuery = z.infer<typeof pageQuerySchema>;

/** A query parameter that holds values separated by commas. */
export function commaList<Item>(item: z.ZodType<Item, string>, limit = MAX_PAGE_SIZE) {
  return z
    .string()
    .transform((text) => text.split(',').flatMap((part) => part.trim() || []))
    .pipe(z.array(item).max(limit));
}

const link = z.string().nullable();
const linksSchema = z.object({ first: link, prev: link, next: link, last: link }).meta({ id: 'PageLinks' });

export function pageSchema<Row extends z.ZodType>(row: Row) {
  return z.object({ data: z.array(row), total_count: z.number().int(), links: linksSchema });
}

export function pageOf<Row>(
  { rows, total }: { rows: Row[]; total: number },
  { query, request, services }: { query: PageQuery; request: FastifyRequest; services: Services },
) {
  const { page, limit } = query;
  const last = Math.max(1, Math.ceil(total / limit));
  const linkTo = (target: number) => {
    const url = new URL(services.publicUrl + request.url);
    url.searchParams.set('page', String(target));
    url.searchParams.set('limit', String(limit));
    return url.href;
  };
  return {
    data: rows,
    total_count: total,
    links: {
      first: linkTo(1),
      prev: page > 1 ? linkTo(Math.min(page - 1, last)) : null,
      next: page < last ? linkTo(page + 1) : null,
      last: linkTo(last),
    },
  };
}
