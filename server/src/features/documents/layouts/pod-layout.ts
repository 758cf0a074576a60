import { isOutcome, type JobStatus, statusLabelKey } from '@kerbside/domain/jobs/job-status';
import { domainText, message } from '../../../platform/messages';
import type { Block, Color, Section } from '../../../platform/pdf/blocks';
import { cell, row, space, stack } from '../../../platform/pdf/build-blocks';
import type { Paperwork } from '../paperwork';
import type { Evidence, Picture, PrintedJob, Sender } from '../printed-job';
import { addressLinesOf, joined, namesOf } from './job-words';
import {
  aside,
  body,
  type Fact,
  factRows,
  keyFacts,
  letter,
  signingLine,
  titled,
  titleGap,
} from './page-parts';
import { podItems } from './pod-items';

const OUTCOME_COLORS: Partial<Record<JobStatus, Color>> = { completed: 'good', failed: 'alert' };
export const PHOTO_GRIDS = { small: { across: 4, height: 116 }, large: { across: 2, height: 244 } };
const SIGNATURE_HEIGHT = 64;
const COLUMN_GAP = 24;

type PrintedField = Parameters<Paperwork['nameOf']>[0];

function framed(picture: Picture, height: number): Block {
  const content: Block =
    typeof picture === 'string'
      ? row(
          [
            cell(space(height), { width: 0 }),
            cell(aside(message(`documents.pod.${picture}`), { align: 'center' })),
          ],
          { isCentred: true },
        )
      : { type: 'image', bytes: picture, height, align: 'center' };
  return { type: 'box', border: 'line', padding: 3, content };
}

export function photoRows(photos: Picture[], { across, height }: (typeof PHOTO_GRIDS)['small']): Block {
  const rows = Array.from({ length: Math.ceil(photos.length / across) }, (_, line) =>
    Array.from({ length: across }, (_, column) => photos[line * across + column]),
  );
  return stack(
    rows.map((line) =>
      row(
        line.map((photo) => cell(photo ? framed(photo, height) : space(0))),
        { gap: 8 },
      ),
    ),
    8,
  );
}

function parties(paper: Paperwork, job: PrintedJob): Block {
  const nameOf = (field: PrintedField) => paper.nameOf(field, job.type);
  const [name, ...company] = namesOf(job);
  const lines = [...company, ...addressLinesOf(job, paper.actor.organisation.country), job.phone_number];
  const details = factRows([
    [nameOf('date'), paper.date(job.date)],
    [nameOf('time_window'), job.time_window],
    [nameOf('attempt'), (job.attempt ?? 1) > 1 && String(job.attempt)],
    [nameOf('order_number'), job.order_number],
    [nameOf('invoice_number'), job.invoice_number],
    [nameOf('tracking_number'), job.tracking_number],
    [nameOf('pick_up_from'), joined([job.pick_up_from, job.pick_up_address], ', ')],
    [
      nameOf('payment_amount'),
      !!job.payment_amount && joined([paper.money(job.payment_amount), job.payment_mode]),
    ],
  ]);
  return row(
    [
      cell(
        titled(
          nameOf('deliver_to_collect_from'),
          name && body(name, { bold: true }),
          body(joined(lines, '\n')),
        ),
      ),
      cell(titled(message('documents.pod.details'), ...details)),
    ],
    { gap: COLUMN_GAP },
  );
}

function recordedFacts(paper: Paperwork, job: PrintedJob, { distance }: Evidence): Fact[] {
  const nameOf = (field: PrintedField) => paper.nameOf(field, job.type);
  const figure = (field: PrintedField & keyof PrintedJob, word: (value: number) => string): Fact => {
    const value = job[field];
    return [nameOf(field), typeof value === 'number' && word(value)];
  };
  const stars = (rating: number) => message('documents.pod.rating', { rating });
  const { pod_lat: lat, pod_lng: lng } = job;
  const place = typeof lat === 'number' && typeof lng === 'number' && `${lat.toFixed(5)}, ${lng.toFixed(5)}`;
  const located: Fact[] = [
    [message('documents.pod.place'), joined([job.pod_address, place], '\n')],
    [
      message('documents.pod.distance'),
      place && distance && message('documents.pod.meters', { meters: distance.meters }),
      distance?.isFar ? 'alert' : 'ink',
    ],
  ];
  return [
    [nameOf('reason'), job.reason, 'alert'],
    [nameOf('arrived_at'), job.arrived_at && paper.dateTime(job.arrived_at)],
    ...(paper.pdf.show_location ? located : []),
    figure('payment_collected', paper.money),
    [nameOf('serial_number'), job.serial_number],
    figure('temperature', (degrees) => message('documents.pod.degrees', { degrees })),
    figure('hold_time', (minutes) => message('documents.pod.minutes', { minutes })),
    figure('goods_service_rating', stars),
    figure('driver_rating', stars),
    [nameOf('customer_feedback'), job.customer_feedback],
    [nameOf('note'), job.note],
  ];
}

function proofParts(paper: Paperwork, job: PrintedJob, evidence: Evidence): Block[] {
  const { signature, photos } = evidence;
  const recorded = factRows(recordedFacts(paper, job, evidence));
  const signed = signature && [
    titleGap,
    framed(signature, SIGNATURE_HEIGHT),
    aside(job.received_by_sent_by ?? ''),
  ];
  const cells = [
    recorded.length > 0 && cell(titled(message('documents.pod.recorded'), ...recorded)),
    signed && cell(titled(message('documents.signature'), ...signed)),
  ];
  const grid = PHOTO_GRIDS[paper.pdf.photos === 'large' ? 'large' : 'small'];
  return [
    row([...cells, recorded.length === 0 && cell(stack([]))], { gap: COLUMN_GAP }),
    ...(photos.length > 0
      ? [titled(message('documents.pod.photos'), titleGap, photoRows(photos, grid))]
      : []),
  ];
}

/** A job's proof; or, while it has no outcome, a note with lines to sign on. */
export function podLayout(paper: Paperwork, job: PrintedJob, sender: Sender, evidence: Evidence): Section {
  const { pdf } = paper;
  const nameOf = (field: PrintedField) => paper.nameOf(field, job.type);
  const prefix = job.type === 'Delivery' ? 'delivery' : 'collection';
  const isProved = isOutcome(job.status);
  const title = isProved
    ? pdf[`${prefix}_title`] || message(`documents.pod.title.${job.type}`)
    : message(`documents.pod.noteTitle.${job.type}`);
  const terms = pdf[`${prefix}_terms`];
  const signingLines = [nameOf('received_by_sent_by'), message('documents.signature'), nameOf('date')];

  return letter(paper, { sender, title, subtitle: `${nameOf('do_number')} ${job.do_number}` }, [
    keyFacts([
      [nameOf('status'), domainText(statusLabelKey(job.status, job.type)), OUTCOME_COLORS[job.status]],
      isProved
        ? [message('documents.time'), job.pod_at && paper.dateTime(job.pod_at)]
        : [nameOf('date'), paper.date(job.date)],
      [nameOf('received_by_sent_by'), isProved && job.received_by_sent_by],
      [nameOf('assign_to'), pdf.show_vehicle && job.assign_to],
    ]),
    parties(paper, job),
    job.instructions && titled(nameOf('instructions'), body(job.instructions)),
    pdf.show_items && podItems(paper, job),
    ...(isProved
      ? proofParts(paper, job, evidence)
      : [
          row(
            signingLines.map((caption) => cell(signingLine(caption))),
            { gap: COLUMN_GAP },
          ),
        ]),
    terms &&
      titled(
        pdf[`${prefix}_terms_title`] || message('documents.pod.terms'),
        aside(terms, { size: 7.5, leading: 11 }),
      ),
  ]);
}
