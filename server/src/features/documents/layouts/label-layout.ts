import { LABEL_STOCKS, type LabelSize } from '@kerbside/domain/documents/label-settings';
import { parcelCode, parcelCount } from '@kerbside/domain/labels/parcel-code';
import { domainText, message } from '../../../platform/messages';
import {
  type Block,
  type FrameBlock,
  millimetres,
  type Section,
  type TextStyle,
} from '../../../platform/pdf/blocks';
import { cell, present, row, rule, stack, text } from '../../../platform/pdf/build-blocks';
import type { Paperwork } from '../paperwork';
import type { PrintedJob, Sender } from '../printed-job';
import { addressLinesOf, amountDue, itemLinesOf, joined, namesOf } from './job-words';
import { PAPERS } from './page-parts';

/** The size of the address's type in points, of which all else is a multiple; the bars and margin in millimetres. */
const LOOKS: Record<LabelSize, { em: number; bars: number; margin: number }> = {
  '10x15': { em: 14, bars: 22, margin: 4 },
  '10x10': { em: 11.5, bars: 14, margin: 4 },
  '7.6x5': { em: 7.5, bars: 8, margin: 2.5 },
  'a4-6': { em: 11, bars: 13, margin: 4 },
  'a4-8': { em: 8.5, bars: 9, margin: 3.5 },
  // These two run to the sheet's edge, which office printers cannot reach.
  'a4-8-105x74': { em: 9, bars: 10, margin: 5 },
  'a4-8-105x70': { em: 8.5, bars: 9, margin: 4.5 },
};
const MIN_TYPE_SIZE = 5.5;
const MAX_ITEM_LINES = 30;

/** On a low label, lines are run together. */
const isLow = (em: number) => em < 10;

/** All in black, since a thermal printer has no grey. */
function createStyles(em: number) {
  const sized = (times: number) => Math.max(MIN_TYPE_SIZE, em * times);
  const oneLine = (times: number, style?: TextStyle): TextStyle => ({
    size: sized(times),
    minSize: sized(times / 2),
    maxLines: 1,
    ...style,
  });
  return { sized, oneLine, caption: (words: string, style?: TextStyle) => text(words, oneLine(0.55, style)) };
}

function labelHead(paper: Paperwork, job: PrintedJob, sender: Sender, em: number): Block {
  const { oneLine } = createStyles(em);
  const logo = paper.labels.show_logo && sender.logo;
  const when = joined([paper.date(job.date), job.time_window ?? job.job_time], isLow(em) ? ' · ' : '\n');
  return row(
    [
      logo && cell({ type: 'image', ...logo, height: em * (isLow(em) ? 1.4 : 1.8) }, { width: em * 4.5 }),
      cell(text(sender.name, oneLine(0.8, { bold: true, maxLines: isLow(em) ? 1 : 2, minSize: em * 0.7 }))),
      cell(text(when, oneLine(0.75, { align: 'right', maxLines: 2 })), { width: em * (isLow(em) ? 9.5 : 5) }),
    ],
    { gap: em / 2, isCentred: true },
  );
}

function recipientOf(paper: Paperwork, job: PrintedJob, em: number): Block {
  const { oneLine, caption } = createStyles(em);
  const title = paper.nameOf('deliver_to_collect_from', job.type);
  const [name, company] = namesOf(job);
  const address = addressLinesOf(job, paper.actor.organisation.country);
  const phone = paper.labels.show_phone && job.phone_number;
  if (!isLow(em))
    return stack([
      caption(title),
      name && text(name, oneLine(1.25, { bold: true })),
      text(joined([company, ...address], '\n'), { size: em }),
      phone && text(phone, oneLine(0.85)),
    ]);

  const who = job.type === 'Collection' ? joined([title, name], ': ') : (name ?? '');
  const nameCell = cell(text(who, oneLine(1.2, { bold: true })));
  return stack([
    row([nameCell, phone && cell(text(phone, oneLine(0.85, { align: 'right' })), { width: em * 7.5 })], {
      isCentred: true,
    }),
    text(joined([company, ...address], ', '), { size: em }),
  ]);
}

/** What a loader reads from across the bay. */
function routeBand(paper: Paperwork, job: PrintedJob, parcel: number, em: number): Block {
  const { oneLine, caption } = createStyles(em);
  const figure = (name: string, value: string, style?: TextStyle) =>
    stack([
      caption(name, style),
      text(value, oneLine(1.7, { bold: true, leading: em * 1.9, minSize: em * 0.7, ...style })),
    ]);
  const stop = figure(message('documents.stop'), String(job.job_sequence ?? '–'), {
    align: 'center',
    color: 'paper',
  });
  return row(
    [
      cell(figure(paper.nameOf('assign_to', job.type), job.assign_to ?? '–')),
      cell({ type: 'box', fill: 'ink', padding: em / 6, content: stop }, { width: em * 3.7 }),
      cell(figure(message('documents.label.parcel'), `${parcel}/${parcelCount(job)}`, { align: 'right' }), {
        width: em * 3.4,
      }),
    ],
    { gap: em / 2, isCentred: true },
  );
}

export function labelLayout(paper: Paperwork, job: PrintedJob, sender: Sender, parcel: number): Block {
  const settings = paper.labels;
  const { em, bars, margin } = LOOKS[settings.size];
  const { sized, oneLine, caption } = createStyles(em);
  const nameOf = (field: 'instructions' | 'zone') => paper.nameOf(field, job.type);

  const extra = (title: string, words: string) =>
    words && {
      share: 1,
      content: stack([caption(title, { bold: true }), text(words, { size: sized(0.72) })]),
    };
  const items = itemLinesOf(job.items);

  const reference = (kind: 'order' | 'invoice') => {
    const number = settings[`show_${kind}_number`] && job[`${kind}_number`];
    const word = () => settings[`${kind}_label`] || domainText(`domain:labels.usualCaption.${kind}`);
    return number && `${word()} ${number}`;
  };
  const references = joined([
    reference('order'),
    reference('invoice'),
    !!job.weight && paper.weight(job.weight),
    job.zone && `${nameOf('zone')} ${job.zone}`,
  ]);
  const due = settings.show_payment && amountDue(job) > 0 && paper.money(amountDue(job));
  const facts = row(
    [
      cell(text(references, { size: sized(0.68), maxLines: 2 })),
      due &&
        cell(
          text(
            message('documents.label.due', { amount: due }),
            oneLine(0.95, { bold: true, align: 'right' }),
          ),
          {
            width: em * 7,
          },
        ),
    ],
    { gap: em / 2, isCentred: true },
  );

  const parts = present<FrameBlock['parts'][number]>([
    { content: labelHead(paper, job, sender, em) },
    { content: rule('ink', 0.75) },
    { content: recipientOf(paper, job, em), share: 5 },
    settings.show_instructions && extra(nameOf('instructions'), job.instructions ?? ''),
    settings.show_items &&
      extra(domainText('domain:fields.items'), items.slice(0, MAX_ITEM_LINES).join(em < 12 ? '; ' : '\n')),
    (references || due) && { content: facts },
    { content: rule('ink', 0.75) },
    {
      content: {
        type: 'barcode',
        text: parcelCode(job, parcel),
        isQr: settings.barcode === 'qr',
        barHeight: millimetres(bars),
        heading: routeBand(paper, job, parcel, em),
        caption: text(job.do_number, {
          bold: true,
          align: 'center',
          size: sized(job.do_number.length > 30 ? 0.7 : 1.1),
        }),
      },
    },
  ]);
  const height = millimetres(LABEL_STOCKS[settings.size].height - 2 * margin);
  return { type: 'frame', height, gap: em / 3, parts };
}

export function labelsPerPage(size: LabelSize): number {
  const { sheet } = LABEL_STOCKS[size];
  return sheet ? sheet.columns * sheet.rows : 1;
}

/** A sheet's labels lie in the middle of it, and fill it row by row. */
export function labelPage(size: LabelSize, labels: Block[]): Section {
  const { width, height, sheet } = LABEL_STOCKS[size];
  const { columns = 1, rows = 1, gap = 0 } = sheet ?? {};
  const { margin } = LOOKS[size];
  const [pageWidth, pageHeight] = sheet ? PAPERS.a4 : [millimetres(width), millimetres(height)];
  const left = (pageWidth - millimetres(columns * (width + gap) - gap)) / 2;
  const top = (pageHeight - millimetres(rows * height)) / 2;
  return {
    type: 'sheet',
    size: [pageWidth, pageHeight],
    places: labels.map((content, index) => ({
      content,
      x: left + millimetres((index % columns) * (width + gap) + margin),
      y: top + millimetres(Math.floor(index / columns) * height + margin),
      width: millimetres(width - 2 * margin),
    })),
  };
}
