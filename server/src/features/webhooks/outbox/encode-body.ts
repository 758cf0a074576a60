import type { JobStatus, JobType } from '@kerbside/domain/jobs/job-status';
import type { Job } from '../../jobs/schemas';
import type { Endpoint } from '../tables';

/** Receivers compare these words, so they are not translated. */
const FIRST_VERSION_STATUSES: Record<JobType, Partial<Record<JobStatus, string>>> = {
  Delivery: { completed: 'Delivered', completed_partial: 'Partially Delivered', failed: 'Not Delivered' },
  Collection: { completed: 'Collected', completed_partial: 'Partially Collected', failed: 'Not Collected' },
};

/** The job with the names that receivers of Detrack's first version read. */
function toFirstVersion(job: Job) {
  const { job_time, deliver_to_collect_from: name, received_by_sent_by: signer } = job;
  return {
    ...job,
    ...(job.type === 'Delivery'
      ? { delivery_time: job_time, deliver_to: name, received_by: signer }
      : { collection_time: job_time, collect_from: name, sent_by: signer }),
    do: job.do_number,
    status: FIRST_VERSION_STATUSES[job.type][job.status] ?? job.tracking_status,
    time: job.pod_at,
    phone: job.phone_number,
    notify_url: job.webhook_url,
    image: Number(job.photo_1_file_url !== null),
    view_image_url: job.photo_1_file_url,
    items: job.items.map((item) => ({
      ...item,
      desc: item.description,
      qty: item.quantity,
      reject: item.reject_quantity ?? 0,
      reason: item.reject_reason,
    })),
  };
}

/** A form has the whole job in its field `json`, and each plain value that is set in a field of its own. */
export function encodeBody(stored: string, { version, content_type }: Endpoint): string {
  const json = version === '1' ? JSON.stringify(toFirstVersion(JSON.parse(stored))) : stored;
  if (content_type === 'json') return json;
  const form = new URLSearchParams({ json });
  for (const [name, value] of Object.entries(JSON.parse(json)))
    if (typeof value !== 'object') form.set(name, String(value));
  return form.toString();
}
