import { COLORS, type Column, type RowBlock, type TableBlock } from '../blocks';
import { drawPieces, heightOf, joinPieces, type Layout, type Piece } from './piece';

const ROUNDING = 0.01;
const CELL_GAP = 8;
const CELL_PADDING = { x: 6, y: 4 };

function widthsOf(columns: Column[], room: number): number[] {
  const shareOf = ({ width, share = 1 }: Column) => (width === undefined ? share : 0);
  const shares = columns.reduce((sum, column) => sum + shareOf(column), 0);
  const free = columns.reduce((left, { width = 0 }) => left - width, room);
  return columns.map((column) => column.width ?? (free * shareOf(column)) / shares);
}

/** Cells side by side, sliced wherever no cell has a piece across the cut. The slices stay together if they can. */
export function layOutRow({ cells, gap = 0, isCentred }: RowBlock, width: number, layout: Layout): Piece[] {
  const widths = widthsOf(cells, width - gap * (cells.length - 1));
  const columns = cells.map(({ content }, index) => layout.layOut(content, widths[index] ?? 0, layout));
  const height = Math.max(0, ...columns.map(heightOf));

  let left = 0;
  const placed = columns.flatMap((pieces, index) => {
    const x = left;
    left += (widths[index] ?? 0) + gap;
    let bottom = isCentred ? (height - heightOf(pieces)) / 2 : 0;
    return pieces.map((piece) => {
      bottom += piece.height;
      return { piece, x, top: bottom - piece.height, bottom, index };
    });
  });

  const slices: { top: number; bottom: number; members: typeof placed }[] = [];
  for (const member of placed.sort((one, other) => one.top - other.top)) {
    const last = slices.at(-1);
    if (last && member.top < last.bottom - ROUNDING) {
      last.bottom = Math.max(last.bottom, member.bottom);
      last.members.push(member);
    } else slices.push({ top: member.top, bottom: member.bottom, members: [member] });
  }

  return slices.map(({ top, bottom, members }, index) => ({
    height: bottom - top,
    keepsWithNext: index < slices.length - 1,
    draw(x, y) {
      for (const member of members) member.piece.draw?.(x + member.x, y + member.top - top);
    },
  }));
}

export function layOutTable({ columns, head, rows }: TableBlock, width: number, layout: Layout): Piece[] {
  const { pdf } = layout;
  const padding: Piece = { height: CELL_PADDING.y, draw: () => {} };

  function layOutLine(contents: TableBlock['head']): Piece[] {
    const cells = contents.map((content, index) => ({ ...columns[index], content }));
    const slices = layOutRow({ type: 'row', cells, gap: CELL_GAP }, width - 2 * CELL_PADDING.x, layout);
    return [padding, ...slices].map(({ height, draw }) => ({
      height,
      keepsWithNext: true,
      draw: (x, y) => draw?.(x + CELL_PADDING.x, y),
    }));
  }

  const titles = joinPieces([...layOutLine(head), padding]);
  const headPiece: Piece = {
    height: titles.height,
    keepsWithNext: true,
    draw(x, y) {
      pdf.rect(x, y, width, titles.height).fill(COLORS.tint);
      drawPieces([titles], x, y);
    },
  };
  const foot: Piece = {
    height: CELL_PADDING.y,
    draw: (x, y) => pdf.rect(x, y + CELL_PADDING.y - 0.5, width, 0.5).fill(COLORS.line),
  };
  const body = rows.flatMap((contents) => [...layOutLine(contents), foot]);
  return [headPiece, ...body.map((piece) => ({ ...piece, head: headPiece }))];
}
