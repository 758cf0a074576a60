import { message } from '../../../platform/messages';
import {
  type Block,
  type Color,
  type FlowSection,
  millimetres,
  type PageSize,
  type TextStyle,
} from '../../../platform/pdf/blocks';
import {
  cell,
  keptWithNext,
  type Maybe,
  present,
  row,
  rule,
  space,
  stack,
  text,
} from '../../../platform/pdf/build-blocks';
import type { Paperwork } from '../paperwork';
import type { Sender } from '../printed-job';

export const PAPERS = {
  a4: [millimetres(210), millimetres(297)],
  letter: [612, 792],
} satisfies Record<string, PageSize>;

/** One height for every line of the body, so that columns can break across a page together. */
const LEADING = 13;
const SECTION_GAP = 14;

export const body = (content: string, style?: TextStyle) => text(content, { leading: LEADING, ...style });
export const aside = (content: string, style?: TextStyle) =>
  body(content, { size: 8, color: 'muted', ...style });

export const titled = (title: string, ...content: Maybe<Block>[]): Block =>
  stack([keptWithNext(body(title, { bold: true, size: 10, color: 'accent' })), ...content]);

/** Room between a title and a table or picture, which never parts them. */
export const titleGap = keptWithNext(space(4));

export type Fact = [name: string, value: Maybe<string>, color?: Color];

/** Names beside their values. Those with no value are left out. */
export const factRows = (facts: Fact[]): Block[] =>
  facts.flatMap(([name, value, color]) =>
    value ? row([cell(aside(name), { width: 96 }), cell(body(value, { color }))], { gap: 8 }) : [],
  );

/** The few facts that a reader looks for first, side by side. */
export function keyFacts(facts: Fact[]): Block {
  const cells = facts.map(
    ([name, value, color]) =>
      value &&
      cell(
        stack([
          aside(name, { maxLines: 1 }),
          text(value, { size: 11.5, minSize: 8, maxLines: 2, bold: true, color }),
        ]),
      ),
  );
  return { type: 'box', fill: 'tint', padding: 9, content: row(cells, { gap: 12 }) };
}

export const signingLine = (caption: string): Block => ({
  type: 'box',
  content: stack([space(30), rule('muted'), aside(caption)]),
});

function letterhead({ name, contact, logo }: Sender, title: string, subtitle: string): Block {
  const from = stack([
    logo && { type: 'image', ...logo, height: 34 },
    logo && space(4),
    text(name, { size: logo ? 10 : 14, bold: true, maxLines: 2 }),
    text(contact.join('\n'), { size: 8, color: 'muted', maxLines: 4 }),
  ]);
  const about = stack([
    text(title, { size: 20, minSize: 9, maxLines: 2, bold: true, align: 'right' }),
    text(subtitle, { size: 11, align: 'right' }),
  ]);
  return stack(
    [row([cell(from, { share: 2 }), cell(about, { share: 3 })], { gap: 24 }), rule('accent', 1.5)],
    8,
  );
}

/** A document on the organisation's paper, under its sender's letterhead. */
export function letter(
  paper: Paperwork,
  { sender, title, subtitle }: { sender: Sender; title: string; subtitle: string },
  content: Maybe<Block>[],
): FlowSection {
  const printed = { time: paper.dateTime(paper.now), zone: paper.actor.organisation.timeZone };
  return {
    type: 'flow',
    size: PAPERS[paper.pdf.paper],
    content: stack([letterhead(sender, title, subtitle), ...present(content)], SECTION_GAP),
    footer: {
      text: `${subtitle} · ${message('documents.printed', printed)}`,
      numbering: message('documents.page', { page: '{page}', pages: '{pages}' }),
      missingNote: message('documents.missingCharacter'),
    },
  };
}
