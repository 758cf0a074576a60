import type { Block, FrameBlock } from '../blocks';
import { heightOf, joinPieces, type Layout, type Piece } from './piece';

const SCALES = [0.9, 0.8, 0.7, 0.6];
const ROUNDING = 0.01;
const CUT_MARK: Block = { type: 'text', text: '…', bold: true, size: 12, leading: 6 };

/** Those that need less than their share take what they need, and the others divide the rest. */
function divideRoom(room: number, claims: { need: number; share: number }[]): number[] {
  const rooms = claims.map(() => 0);
  let [left, shares] = [room, claims.reduce((sum, { share }) => sum + share, 0)];
  const modestFirst = [...claims.entries()].sort(([, a], [, b]) => a.need / a.share - b.need / b.share);
  for (const [index, { need, share }] of modestFirst) {
    const taken = Math.min(need, (left * share) / shares);
    rooms[index] = taken;
    left -= taken;
    shares -= share;
  }
  // What nobody needs goes to the first, so that the parts after it stay at the foot.
  return rooms.map((taken, index) => (index === 0 ? taken + left : taken));
}

function fit(content: Block, natural: Piece[], width: number, room: number, layout: Layout): Piece[] {
  const fits = (pieces: Piece[]) => heightOf(pieces) <= room + ROUNDING;
  if (fits(natural)) return natural;

  let pieces = natural;
  for (const scale of SCALES) {
    pieces = layout.layOut(content, width, { ...layout, scale: layout.scale * scale });
    if (fits(pieces)) return pieces;
  }
  const mark = layout.layOut(CUT_MARK, width, layout);
  while (pieces.length > 0 && !fits([...pieces, ...mark])) pieces.pop();
  return [...pieces, ...mark];
}

export function layOutFrame({ parts, height, gap }: FrameBlock, width: number, layout: Layout): Piece[] {
  const laid = parts.map(({ content, share = 0 }) => {
    const pieces = layout.layOut(content, width, layout);
    return { content, share, pieces, need: heightOf(pieces) };
  });
  const flexible = laid.filter(({ share }) => share > 0);
  const fixed = laid.reduce((sum, { share, need }) => sum + (share > 0 ? 0 : need), gap * (laid.length - 1));
  const rooms = divideRoom(Math.max(0, height - fixed), flexible);

  const pieces = laid.map((part) => {
    const room = rooms[flexible.indexOf(part)];
    const shown = room === undefined ? part.pieces : fit(part.content, part.pieces, width, room, layout);
    return { ...joinPieces(shown), height: (room ?? part.need) + gap };
  });
  return [{ ...joinPieces(pieces), height }];
}
