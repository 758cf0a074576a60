import { CFB } from 'xlsx';
import { readPdf } from '../../platform/pdf/testing/read-pdf';
import type { Reply } from '../../testing/api-client';
import { MARKERS } from './markers';
import type { Member, World } from './world';

const HIDDEN = [
  MARKERS.hiddenText,
  MARKERS.hiddenNumber,
  MARKERS.hiddenPhone,
  MARKERS.hiddenPlace,
  MARKERS.price,
];
const FILE_LINK = /https?:\/\/[^"\s]+\/api\/v2\/files\/[\w.-]+/g;
const TRACKING_LINK = /\/tracking\/[\w-]+\/[\w-]+/g;

/** All that a caller must never be sent. Null is someone from outside the organisation. */
export function secretsFrom({ ids, sides, organisation }: World, member: Member | null): string[] {
  if (!member) return [...Object.values(MARKERS), ...ids.own, ...ids.other, organisation.id];
  // A contractor may know that the other group exists, but nothing of what a rival carries.
  const otherGroup = member.limit === 'group' ? [MARKERS.otherGroup, sides.other.group_id] : [];
  const otherWork = [...ids.other].filter((id) => !Object.values(sides.other).includes(id));
  return [
    ...(member.limit ? [MARKERS.otherWork, MARKERS.otherNumber, ...otherGroup, ...otherWork] : []),
    ...(member.limit === 'contractor' ? [MARKERS.price] : []),
    ...(member.role === 'customer' ? [...HIDDEN, sides.own.contractor_group_id] : []),
  ];
}

/** Also with its lines joined and its thousands ungrouped, either of which would disguise a marker. */
async function textOfPdf(pdf: Buffer): Promise<string> {
  const text = (await readPdf(pdf)).text.replace(/(?<=\d),(?=\d{3})/g, '');
  return `${text}\n${text.replaceAll('\n', '')}`;
}

async function textOf({ body }: Reply): Promise<string> {
  if (!Buffer.isBuffer(body)) return JSON.stringify(body);
  if (body.toString('latin1', 0, 4) === '%PDF') return textOfPdf(body);
  // A workbook is a zip, in which a marker would not show.
  if (body.toString('latin1', 0, 2) !== 'PK') return String(body);
  const parts: { content?: Uint8Array }[] = CFB.read(body, { type: 'buffer' }).FileIndex;
  return parts.map(({ content = [] }) => Buffer.from(content)).join('\n');
}

/** Reads a reply together with every file and tracking page that it links to, each of which is fetched once. */
export function createReader({ server }: World) {
  const fetched = new Map<string, string>();
  return async (reply: Reply): Promise<string> => {
    const text = await textOf(reply);
    const links = [...new Set([...(text.match(FILE_LINK) ?? []), ...(text.match(TRACKING_LINK) ?? [])])];
    for (const link of links)
      if (!fetched.has(link)) fetched.set(link, await textOf(await server.anonymous.get(link)));
    return [text, ...links.map((link) => fetched.get(link))].join('\n');
  };
}

/** The secrets in a text, each with what stands before it. What the caller sent is no secret from them. */
export function leaksIn(text: string, secrets: string[], sent = ''): string[] {
  return secrets.flatMap((secret) => {
    // Digits inside a random id or token are chance, not a leak.
    const index = /^[\d.]+$/.test(secret)
      ? text.search(`(?<![\\w-])(44)?${secret}(?![\\w-])`)
      : text.indexOf(secret);
    return index < 0 || sent.includes(secret)
      ? []
      : text.slice(Math.max(0, index - 50), index + secret.length);
  });
}
