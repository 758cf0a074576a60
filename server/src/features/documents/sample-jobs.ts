import { dateInZone } from '@kerbside/domain/dates/calendar-date';
import type { JobType } from '@kerbside/domain/jobs/job-status';
import { message } from '../../platform/messages';
import { prepareImage } from '../../platform/pdf/prepare-image';
import { drawDoorstep, drawSignature } from '../demo/made-up/pictures';
import { createRandom } from '../demo/made-up/random';
import type { Paperwork } from './paperwork';
import type { Evidence, PrintedJob } from './printed-job';

const PICTURE_SIDE_PIXELS = 480;

/** Made-up jobs for a preview, with something in every field that a setting governs. */
export function sampleJobs({ now, actor }: Paperwork, count: number, type: JobType): PrintedJob[] {
  return Array.from({ length: count }, (_, index) => ({
    id: String(index),
    type,
    status: 'dispatched',
    do_number: `DO-${1042 + index}`,
    date: dateInZone(now, actor.organisation.timeZone),
    time_window: '09:00-12:00',
    eta_time: `09:${10 + index * 7}`,
    assign_to: message('documents.sample.vehicle'),
    job_sequence: index + 1,
    deliver_to_collect_from: message('documents.sample.name'),
    company_name: message('documents.sample.company'),
    address: message('documents.sample.address', { number: 12 + index * 4 }),
    phone_number: '+44 7700 900123',
    instructions: message('documents.sample.instructions'),
    weight: 4.5,
    payment_amount: index % 3 === 0 ? 24.5 : null,
    order_number: String(70311 + index),
    invoice_number: String(5508 + index),
    items: [
      { sku: 'LMP-20', description: message('documents.sample.firstItem'), quantity: 2 },
      { sku: 'SHF-80', description: message('documents.sample.secondItem'), quantity: 1 },
    ],
  }));
}

export const asProved = (job: PrintedJob, now: Date): PrintedJob => ({
  ...job,
  status: 'completed',
  pod_at: now.toISOString(),
  pod_lat: 51.50735,
  pod_lng: -0.12776,
  received_by_sent_by: job.deliver_to_collect_from,
  payment_collected: job.payment_amount,
  items: job.items.map((item) => ({ ...item, actual_quantity: item.quantity })),
});

export async function sampleEvidence({ pdf }: Paperwork): Promise<Evidence> {
  const random = createRandom('preview');
  const prepare = async (drawing: Promise<Buffer>) =>
    (await prepareImage(await drawing, PICTURE_SIDE_PIXELS)) ?? 'unreadable';
  return {
    signature: await prepare(drawSignature(random)),
    photos:
      pdf.photos === 'none' ? [] : [await prepare(drawDoorstep(random)), await prepare(drawDoorstep(random))],
    distance: { meters: 8, isFar: false },
  };
}
