import { z } from 'zod';
import { defineRoute, type Route } from '../../platform/http/route';
import { newId } from '../../platform/ids';
import { userCaller } from '../credentials/user-caller';
import { uploadUrl } from './signed-links';

/** A route that gives its caller an id for a file, and a URL to PUT it to. */
export function presignRoute(
  route: Pick<Route, 'url' | 'operationId' | 'summary' | 'tag' | 'permission' | 'feature' | 'internal'>,
): Route {
  return defineRoute({
    ...route,
    method: 'GET',
    caller: userCaller,
    query: z.object({ filename: z.string().max(255).default('upload') }),
    reply: z.object({ data: z.object({ id: z.string(), url: z.string() }) }),
    async respond({ caller, query, services }) {
      const id = newId();
      const grant = {
        organisationId: caller.organisation.id,
        fileId: id,
        userId: caller.id,
        name: query.filename,
      };
      return { data: { id, url: uploadUrl(services, grant) } };
    },
  });
}
