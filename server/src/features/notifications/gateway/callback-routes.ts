import { text } from 'node:stream/consumers';
import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import type { Callback, Report } from '../../../integrations/sms/adapter';
import { SMS_ADAPTERS } from '../../../integrations/sms/send-sms';
import { notFound } from '../../../platform/errors';
import { readUpload } from '../../../platform/http/read-upload';
import { type Caller, type CallerType, defineRoute } from '../../../platform/http/route';
import { idSchema } from '../../../platform/ids';
import { applyReport } from './apply-report';
import { ANY_MESSAGE, isOwnCallback } from './callback-url';
import { readGateway } from './gateway-settings';

const MAX_BODY_BYTES = 200_000;

const params = z.object({ t: z.string(), ref: z.string(), signature: z.string() });

function parseJson(body: string): unknown {
  try {
    return JSON.parse(body);
  } catch {
    return undefined;
  }
}

async function readCallback(request: FastifyRequest, publicUrl: string): Promise<Callback> {
  const body = request.method === 'POST' ? await text(readUpload(request, MAX_BODY_BYTES)) : '';
  const url = publicUrl + request.url;
  const json = parseJson(body);
  const form = json === undefined ? Object.fromEntries(new URLSearchParams(body)) : {};
  const fields = {
    ...Object.fromEntries(new URL(url).searchParams),
    ...form,
    ...(typeof json === 'object' && json),
  };
  return { url, headers: request.headers, form, json, fields };
}

/** The address is the credential, as most gateways sign nothing. One that does must also have signed. */
const gatewayCaller: CallerType<Caller & { organisationId: string; reports: Report[] }> = {
  kind: 'provider',
  async authenticate(request, services) {
    const parts = params.parse(request.params);
    const { data: organisationId } = idSchema.safeParse(parts.t);
    const gateway =
      organisationId && (await services.inTenant(organisationId, (tx) => readGateway(tx, services)));
    if (!organisationId || !gateway || !isOwnCallback(services, gateway.callbackKey, parts)) throw notFound();

    const adapter = SMS_ADAPTERS[gateway.provider];
    const callback = await readCallback(request, services.publicUrl);
    if (adapter.isSigned?.(callback, gateway) === false) throw notFound();
    const own = parts.ref === ANY_MESSAGE ? {} : { ref: parts.ref };
    return { organisationId, reports: adapter.reports(callback).map((report) => ({ ...report, ...own })) };
  },
};

export const callbackRoutes = (['GET', 'POST'] as const).map((method) =>
  defineRoute({
    method,
    url: '/callbacks/sms/:t/:ref/:signature',
    operationId: method === 'GET' ? 'takeSmsReportInQuery' : 'takeSmsReport',
    summary: "Take a gateway's delivery receipt, or a customer's reply",
    tag: 'Notifications',
    internal: true,
    caller: gatewayCaller,
    permission: null,
    feature: null,
    upload: method === 'POST',
    params,
    async respond({ caller: { organisationId, reports }, reply, services }) {
      await services.inTenant(organisationId, async (tx) => {
        for (const report of reports) await applyReport(tx, report);
      });
      // Twilio would text any other answer back to the customer, and the rest ask only for a 200.
      reply.type('text/xml');
      return '<Response/>';
    },
  }),
);
