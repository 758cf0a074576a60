import { sumOf } from '@kerbside/domain/cash/money';
import { isClosed, statusLabelKey } from '@kerbside/domain/jobs/job-status';
import { parcelCount } from '@kerbside/domain/labels/parcel-code';
import { domainText, message } from '../../../platform/messages';
import type { Align, Block, Column, Section } from '../../../platform/pdf/blocks';
import { cell, present, row, space, stack } from '../../../platform/pdf/build-blocks';
import type { Paperwork } from '../paperwork';
import type { PrintedJob, Sender } from '../printed-job';
import { addressLinesOf, amountDue, itemLinesOf, joined, namesOf } from './job-words';
import { aside, body, keyFacts, letter, signingLine } from './page-parts';

const TICK_BOX: Block = { type: 'box', border: 'muted', content: space(12) };

interface StopColumn extends Column {
  title: string;
  align?: Align;
  draw(job: PrintedJob): Block;
}

/** Listed, so that nobody looks for them, but not counted. */
const staysBehind = ({ status }: PrintedJob) => status === 'cancelled' || status === 'on_hold';

function describeJob(job: PrintedJob): Block {
  const status = domainText(statusLabelKey(job.status, job.type));
  return stack([
    body(job.do_number, { bold: true }),
    job.type === 'Collection' &&
      aside(domainText('domain:jobTypes.Collection'), { bold: true, color: 'accent' }),
    (staysBehind(job) || isClosed(job.status)) &&
      aside(status, { color: staysBehind(job) ? 'alert' : 'muted' }),
  ]);
}

function describeStop(paper: Paperwork, job: PrintedJob): Block {
  const pickUp = joined([job.pick_up_from, job.pick_up_address], ', ');
  return stack([
    job.pick_up_address && body(`${paper.nameOf('pick_up_from', job.type)}: ${pickUp}`, { color: 'accent' }),
    body(joined(namesOf(job)), { bold: true }),
    body(addressLinesOf(job, paper.actor.organisation.country).join(', ')),
    aside(joined([job.phone_number, job.instructions])),
    paper.pdf.manifest_items && aside(itemLinesOf(job.items).join('; '), { color: 'ink' }),
  ]);
}

/** One van's jobs on one date, in the order of its stops. */
export function manifestLayout(
  paper: Paperwork,
  jobs: [PrintedJob, ...PrintedJob[]],
  sender: Sender,
): Section {
  const [{ assign_to, date }] = jobs;
  const carried = jobs.filter((job) => !staysBehind(job));
  const total = (read: (job: PrintedJob) => number | null | undefined) =>
    sumOf(carried.map((job) => read(job) ?? 0)).toNumber();
  const [weight, due] = [total((job) => job.weight), total(amountDue)];
  const right = { align: 'right' } as const;

  const columns = present<StopColumn>([
    {
      ...right,
      title: message('documents.stop'),
      width: 22,
      draw: (job) => body(String(job.job_sequence ?? '–'), { ...right, bold: true, maxLines: 1, minSize: 5 }),
    },
    jobs.some((job) => job.eta_time || job.time_window || job.job_time) && {
      title: message('documents.time'),
      width: 50,
      draw: (job) => stack([body(job.eta_time ?? ''), aside(job.time_window ?? job.job_time ?? '')]),
    },
    { title: paper.nameOf('do_number'), width: 70, draw: describeJob },
    { title: paper.nameOf('address'), draw: (job) => describeStop(paper, job) },
    {
      ...right,
      title: message('documents.manifest.parcels'),
      width: 34,
      draw: (job) =>
        stack([
          body(String(parcelCount(job)), right),
          !!job.weight && aside(paper.weight(job.weight), right),
        ]),
    },
    jobs.some(amountDue) && {
      ...right,
      title: message('documents.manifest.due'),
      width: 48,
      draw: (job) =>
        body(amountDue(job) ? paper.money(amountDue(job)) : '', {
          ...right,
          bold: true,
          maxLines: 1,
          minSize: 4,
        }),
    },
    paper.pdf.manifest_signatures
      ? {
          title: message('documents.signature'),
          width: 80,
          draw: () => stack([space(13), space(13), space(13)]),
        }
      : { title: '', width: 12, draw: () => TICK_BOX },
  ]);

  const signers = (['loadedBy', 'driver', 'departure'] as const).map((key) =>
    message(`documents.manifest.${key}`),
  );
  const subtitle = joined([assign_to ?? message('documents.manifest.unassigned'), paper.date(date)]);
  return letter(paper, { sender, title: message('documents.manifest.title'), subtitle }, [
    keyFacts([
      [message('documents.manifest.stops'), String(carried.length)],
      [message('documents.manifest.parcels'), String(total(parcelCount))],
      [paper.nameOf('weight'), weight > 0 && paper.weight(weight)],
      [message('documents.manifest.due'), due > 0 && paper.money(due)],
    ]),
    {
      type: 'table',
      columns: columns.map(({ width }) => ({ width })),
      head: columns.map(({ title, align }) => aside(title, { bold: true, align })),
      rows: jobs.map((job) => columns.map(({ draw }) => draw(job))),
    },
    row(
      signers.map((caption) => cell(signingLine(caption))),
      { gap: 24 },
    ),
  ]);
}
