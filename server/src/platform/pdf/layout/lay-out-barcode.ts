import bwip from 'bwip-js/node';
import { type BarcodeBlock, COLORS, millimetres } from '../blocks';
import { stack } from '../build-blocks';
import { drawPieces, heightOf, type Layout, type Piece } from './piece';

/** One dot of a 203 dpi label printer. Modules are a whole number of them, so that equal bars print equal. */
const DOT = 72 / 203;
const BAR_DOTS = [4, 3, 2];
const QUIET_BARS = 10;
const MIN_QR_DOTS = 3;
const QUIET_SQUARES = 4;
/** A QR code is this much taller than bars, since it has its words beside it. */
const QR_GROWTH = 1.6;
const HEADING_GAP = millimetres(1.5);
const CAPTION_GAP = millimetres(0.6);

const sumOf = (numbers: number[]) => numbers.reduce((sum, number) => sum + number, 0);

/** Fills rectangles that are given in modules, in one write: a barcode has too many to draw one by one. */
function fillModules(
  { pdf }: Layout,
  rectangles: string[],
  x: number,
  y: number,
  width: number,
  height: number,
) {
  const onDot = (length: number) => Math.round(length / DOT) * DOT;
  pdf.save().transform(width, 0, 0, height, onDot(x), onDot(y));
  pdf
    .addContent(`${rectangles.join(' re ')} re`)
    .fill(COLORS.ink)
    .restore();
}

function layOutBars({ text, barHeight, heading, caption }: BarcodeBlock, width: number, layout: Layout) {
  const [symbol] = /^[ -~]+$/.test(text) ? bwip.raw('code128', text, {}) : [];
  if (!symbol || !('sbs' in symbol)) return undefined;
  const modules = sumOf(symbol.sbs);
  const dots = BAR_DOTS.find((count) => (modules + 2 * QUIET_BARS) * count * DOT <= width);
  if (!dots) return undefined;

  const captionPieces = layout.layOut(caption, width, layout);
  const headingPieces = layout.layOut(heading, width, layout);
  const above = heightOf(headingPieces) + HEADING_GAP;
  const moduleWidth = dots * DOT;
  return {
    height: above + barHeight + CAPTION_GAP + heightOf(captionPieces),
    draw(left: number, top: number) {
      drawPieces(headingPieces, left, top);
      let edge = 0;
      // Bars and spaces take turns.
      const bars = symbol.sbs.flatMap((count, index) => {
        edge += count;
        return index % 2 === 0 ? `${edge - count} 0 ${count} 1` : [];
      });
      fillModules(
        layout,
        bars,
        left + (width - modules * moduleWidth) / 2,
        top + above,
        moduleWidth,
        barHeight,
      );
      drawPieces(captionPieces, left, top + above + barHeight + CAPTION_GAP);
    },
  };
}

function layOutQr({ text, barHeight, heading, caption }: BarcodeBlock, width: number, layout: Layout): Piece {
  const [symbol] = bwip.raw('qrcode', text, {});
  if (!symbol || !('pixs' in symbol)) throw new Error('The text could not be made a QR code.');
  const { pixs: squares, pixx: side } = symbol;
  const square = Math.max(MIN_QR_DOTS, Math.round((barHeight * QR_GROWTH) / side / DOT)) * DOT;
  // The label's own gaps and margins make up the rest of the clear border.
  const above = (QUIET_SQUARES / 2) * square;
  const indent = (side + 1.5 * QUIET_SQUARES) * square;
  const captionPieces = layout.layOut(stack([heading, caption], HEADING_GAP), width - indent, layout);
  const height = Math.max(above + side * square, heightOf(captionPieces));

  return {
    height,
    draw(left, top) {
      const dark = squares.flatMap((isDark, index) =>
        isDark ? `${index % side} ${Math.floor(index / side)} 1 1` : [],
      );
      fillModules(layout, dark, left + above, top + above, square, square);
      drawPieces(captionPieces, left + indent, top + (height - heightOf(captionPieces)) / 2);
    },
  };
}

export function layOutBarcode(block: BarcodeBlock, width: number, layout: Layout): Piece[] {
  return [(block.isQr ? undefined : layOutBars(block, width, layout)) ?? layOutQr(block, width, layout)];
}
