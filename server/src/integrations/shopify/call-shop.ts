import { z } from 'zod';
import type { Config } from '../../config';
import type { Credentials, Session, Surroundings } from '../connectors/adapter';
import { answered, exchange, expectShape, throttled } from '../connectors/exchange';
import { withAccessToken } from '../connectors/tokens';

const API_VERSION = '2026-10';

const replySchema = z.object({
  data: z.unknown().optional(),
  errors: z
    .array(
      z.object({ message: z.string(), extensions: z.object({ code: z.string().optional() }).optional() }),
    )
    .default([]),
  extensions: z
    .object({
      cost: z.object({
        requestedQueryCost: z.number(),
        throttleStatus: z.object({ currentlyAvailable: z.number(), restoreRate: z.number().positive() }),
      }),
    })
    .optional()
    .catch(undefined),
});
const outcomeSchema = z.object({
  result: z.looseObject({ userErrors: z.array(z.object({ message: z.string() })) }),
});

export const shopUrl = ({ shopifyUrl }: Config, shop: string) =>
  shopifyUrl ? `${shopifyUrl}/${shop}` : `https://${shop}`;

function post({ outbound, config }: Surroundings, shop: string, path: string, body: object, headers = {}) {
  return exchange(outbound, shopUrl(config, shop) + path, {
    method: 'POST',
    isUserUrl: true,
    headers: { ...headers, accept: 'application/json', 'content-type': 'application/json' },
    body: JSON.stringify(body),
  });
}

export function requestTokens(surroundings: Surroundings, { account, secrets }: Credentials, grant: object) {
  const { client_id, client_secret } = secrets;
  return post(surroundings, account, '/admin/oauth/access_token', { client_id, client_secret, ...grant });
}

export async function queryShop<Shape>(
  session: Session,
  schema: z.ZodType<Shape>,
  query: string,
  variables: object = {},
): Promise<Shape> {
  const reply = await withAccessToken(
    session,
    (refresh_token) => requestTokens(session, session, { grant_type: 'refresh_token', refresh_token }),
    (token) =>
      post(
        session,
        session.account,
        `/admin/api/${API_VERSION}/graphql.json`,
        { query, variables },
        {
          'x-shopify-access-token': token,
        },
      ),
  );
  // A shop that is frozen, locked or gone.
  if (reply.status !== 200) throw answered('unavailable', `HTTP ${reply.status}`);

  const { data, errors, extensions } = expectShape(replySchema, reply.json());
  const codes = errors.map((error) => error.extensions?.code);
  if (codes.includes('THROTTLED')) {
    if (!extensions) throw throttled();
    const { requestedQueryCost, throttleStatus } = extensions.cost;
    const lacking = requestedQueryCost - throttleStatus.currentlyAvailable;
    throw throttled(Math.max(1, Math.ceil(lacking / throttleStatus.restoreRate)));
  }
  if (errors[0])
    throw answered(codes.includes('INTERNAL_SERVER_ERROR') ? 'unavailable' : 'refused', errors[0].message);
  return expectShape(schema, data);
}

/** Runs a mutation whose one field has the alias `result`, and answers that. */
export async function changeShop(session: Session, mutation: string, variables?: object): Promise<unknown> {
  const { result } = await queryShop(session, outcomeSchema, mutation, variables);
  if (result.userErrors.length === 0) return result;
  throw answered('refused', result.userErrors.map((error) => error.message).join(' '));
}

export const orderGid = (id: string) => `gid://shopify/Order/${id}`;
export const nodesOf = <Node>(node: z.ZodType<Node>) => z.object({ nodes: z.array(node) });
