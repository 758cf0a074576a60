import { isOutcome, JOB_TYPES } from '@kerbside/domain/jobs/job-status';
import { z } from 'zod';
import { systemActor } from '../../platform/actor';
import { notFound } from '../../platform/errors';
import { API_PREFIX, type CallerType, defineRoute } from '../../platform/http/route';
import { idSchema } from '../../platform/ids';
import { userCaller } from '../credentials/user-caller';
import { selectJobs } from '../jobs/views/job-filter';
import { logoUrl } from '../organisation/brand';
import { readPaperwork } from './paperwork';
import { openPodLink, podLink } from './pod-link';
import { FORMATS, printJob, sendFile } from './print-job';
import { findSender } from './read-pictures';

const params = z.object({ key: z.string() });

const keyHolder: CallerType<Awaited<ReturnType<typeof openPodLink>>> = {
  kind: 'link',
  authenticate: (request, services) => openPodLink(services, params.parse(request.params).key),
};

const common = { method: 'GET', tag: 'Documents', internal: true, feature: null } as const;
const byKey = { ...common, caller: keyHolder, permission: null, anyOrigin: true, params } as const;

const podDownloadSchema = z
  .object({
    sender: z.object({ name: z.string(), logo_url: z.string().nullable() }),
    type: z.enum(JOB_TYPES),
    do_number: z.string(),
    time_zone: z.string(),
    pod_at: z.string().nullable(),
    expires_at: z.string(),
    pdf_url: z.string(),
    tiff_url: z.string(),
  })
  .meta({ id: 'PodDownload' });

export const podLinkRoutes = [
  defineRoute({
    ...common,
    url: '/jobs/:id/pod_link',
    operationId: 'getPodLink',
    summary: "Get a link to a job's proof that needs no sign-in",
    caller: userCaller,
    permission: 'jobs.view',
    params: z.object({ id: idSchema }),
    reply: z.object({ data: z.object({ url: z.string().nullable() }) }),
    async handle({ tx, caller, params: { id }, services }) {
      const job = await selectJobs(tx, caller, { ids: [id] })
        .select('jobs.status')
        .executeTakeFirstOrThrow(notFound);
      // The proof behind the link would show them the fields that are hidden from them.
      const isOffered = isOutcome(job.status) && caller.hiddenFields.size === 0;
      return { data: { url: isOffered ? podLink(services, caller.organisation.id, id) : null } };
    },
  }),

  defineRoute({
    ...byKey,
    url: '/download-pod/:key',
    operationId: 'getPodDownload',
    summary: "What the page behind a proof's link shows",
    throttle: { limit: 600, windowSeconds: 60 },
    reply: z.object({ data: podDownloadSchema }),
    async respond({ caller: { organisation, job, expiresAt }, params: { key }, services }) {
      const paper = await services.inTenant(organisation.id, (tx) =>
        readPaperwork(tx, systemActor(organisation)),
      );
      const { name, logoId } = await findSender(services, paper, job.group_id);
      const fileUrl = `${services.publicUrl}${API_PREFIX}/download-pod/${key}/file`;
      return {
        data: {
          sender: { name, logo_url: logoUrl(services, organisation, logoId) },
          type: job.type,
          do_number: job.do_number,
          time_zone: organisation.timeZone,
          pod_at: job.pod_at?.toISOString() ?? null,
          expires_at: expiresAt.toISOString(),
          pdf_url: fileUrl,
          tiff_url: `${fileUrl}?format=tiff`,
        },
      };
    },
  }),

  defineRoute({
    ...byKey,
    url: '/download-pod/:key/file',
    operationId: 'downloadPod',
    summary: 'Download a proof by its link',
    throttle: { limit: 30, windowSeconds: 60 },
    query: z.object({ format: z.enum(FORMATS).default('pdf') }),
    respond: async ({ caller: { organisation, job }, query: { format }, reply, services }) =>
      sendFile(reply, await printJob(services, systemActor(organisation), job.id, { kind: 'pods', format })),
  }),
];
