import { buffer } from 'node:stream/consumers';
import { isCalendarDate } from '@kerbside/domain/dates/calendar-date';
import { checkFields } from '@kerbside/domain/fields/check-fields';
import { ITEM_FIELDS, itemFieldLabelKey } from '@kerbside/domain/jobs/item-fields';
import { MAX_ITEMS_PER_JOB, MAX_PHOTOS_PER_PROOF } from '@kerbside/domain/jobs/job-limits';
import { OUTCOMES } from '@kerbside/domain/jobs/job-status';
import { z } from 'zod';
import type { Actor } from '../../platform/actor';
import { invalidFields, toFieldError } from '../../platform/errors';
import { inputShape } from '../../platform/http/field-schemas';
import { defineRoute } from '../../platform/http/route';
import { idSchema, newId } from '../../platform/ids';
import { domainText, message } from '../../platform/messages';
import type { Services } from '../../platform/services';
import { userCaller } from '../credentials/user-caller';
import { cleanImage } from '../driver/clean-image';
import { deleteFile, findFile, openFile, saveFile } from '../files/stored-files';
import { readRecordedText } from '../jobs/changes/input-rules';
import { onlyResult, refusal } from '../jobs/job-result';
import { jobSchema } from '../jobs/schemas';
import { readJob } from '../jobs/views/list-jobs';
import { type ItemResult, recordManualProof } from './record-manual-proof';
import { reopenJob } from './reopen-job';

const { actual_quantity, reject_quantity, reject_reason } = ITEM_FIELDS;
const RESULT_FIELDS = { actual_quantity, reject_quantity, reject_reason };

const text = z.string().nullish();
/** ISO 8601 has a year 0000, which PostgreSQL has not. */
const instantSchema = z.iso.datetime({ offset: true }).refine((given) => isCalendarDate(given.slice(0, 10)), {
  error: ({ input }) =>
    domainText('domain:problems.not_a_date', {
      label: domainText('domain:fields.pod_at'),
      value: String(input).slice(0, 10),
    }),
});

const manualProofSchema = z.object({
  outcome: z.enum(OUTCOMES),
  reason: text.describe('A failure needs one'),
  note: text,
  received_by: text,
  happened_at: instantSchema.nullish().describe('Now, when absent'),
  signature_file_id: idSchema.nullish().describe('An image uploaded through /profile/presign'),
  photo_file_ids: z.array(idSchema).max(MAX_PHOTOS_PER_PROOF).optional(),
  items: z
    .array(z.object({ id: idSchema, ...inputShape(RESULT_FIELDS) }))
    .max(MAX_ITEMS_PER_JOB)
    .optional(),
});

function readItemResults(items: { id: string }[] = []): ItemResult[] {
  return items.map((item, index) => {
    const { values, problems } = checkFields(RESULT_FIELDS, item, {
      isNew: false,
      labelKey: itemFieldLabelKey,
    });
    if (problems.length > 0) {
      throw invalidFields(
        problems.map((problem) => toFieldError({ ...problem, field: `items.${index}.${problem.field}` })),
      );
    }
    return { id: item.id, ...values };
  });
}

/** An upload is whatever its sender sent, and expires, so a proof keeps a clean copy. Answers with the copy's id. */
async function keepImage(
  services: Services,
  caller: Actor,
  field: string,
  uploadId: string,
): Promise<string> {
  const organisation_id = caller.organisation.id;
  const upload = await services.inTenant(organisation_id, (tx) => findFile(tx, uploadId));
  if (upload?.purpose !== 'upload' || upload.created_by !== caller.id)
    throw refusal('validation_failed', field, 'not_found', message('imports.noUpload'));

  const { content, format } = await cleanImage(await buffer(await openFile(services, upload)));
  const id = newId();
  const file = { id, name: `${id}.${format}`, mime_type: `image/${format}`, created_by: caller.id };
  await saveFile(services, { ...file, organisation_id, purpose: 'proof' }, [content]);
  return id;
}

const common = {
  method: 'POST',
  tag: 'Jobs',
  caller: userCaller,
  permission: 'jobs.manual_pod',
  feature: null,
  params: z.object({ id: idSchema }),
  reply: z.object({ data: jobSchema }),
} as const;

export const outcomeRoutes = [
  defineRoute({
    ...common,
    url: '/jobs/:id/proofs',
    operationId: 'recordManualProof',
    summary: "Record a job's outcome and proof from the office",
    body: z.object({ data: manualProofSchema }),
    status: 201,
    async respond({ caller, services, params, body: { data } }) {
      const told = {
        jobId: params.id,
        outcome: data.outcome,
        reason: readRecordedText('reason', data.reason),
        note: readRecordedText('note', data.note),
        receivedBy: readRecordedText('received_by_sent_by', data.received_by, 'received_by'),
        items: readItemResults(data.items),
      };
      const kept: string[] = [];
      try {
        for (const id of data.photo_file_ids ?? [])
          kept.push(await keepImage(services, caller, 'photo_file_ids', id));
        const photoFileIds = [...kept];
        const signatureFileId =
          data.signature_file_id &&
          (await keepImage(services, caller, 'signature_file_id', data.signature_file_id));
        if (signatureFileId) kept.push(signatureFileId);

        return await services.inTenant(caller.organisation.id, async (tx) => {
          const happenedAt = data.happened_at ? new Date(data.happened_at) : tx.now;
          const proof = { ...told, happenedAt, photoFileIds, signatureFileId };
          const id = onlyResult([await recordManualProof(tx, caller, proof)]);
          return { data: await readJob({ tx, caller, services }, id) };
        });
      } catch (error) {
        for (const id of kept) await deleteFile(services, { organisation_id: caller.organisation.id, id });
        throw error;
      }
    },
  }),

  defineRoute({
    ...common,
    url: '/jobs/:id/reopen',
    operationId: 'reopenJob',
    summary: "Take a job's outcome back, with a reason. Its proof is kept",
    body: z.object({ data: z.object({ reason: z.string() }) }),
    async handle(context) {
      const { tx, caller, params, body } = context;
      const result = await reopenJob(tx, caller, params.id, readRecordedText('reason', body.data.reason));
      return { data: await readJob(context, onlyResult([result])) };
    },
  }),
];
