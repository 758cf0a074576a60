import type { Align, Block } from '../blocks';
import type { RunPainter } from '../text/shape-runs';

/** A horizontal slice of laid-out content. Pages break only between pieces. */
export interface Piece {
  height: number;
  /** A gap has none, and is dropped at the top of a page. */
  draw?(x: number, y: number): void;
  keepsWithNext?: boolean;
  /** Drawn above it, when it starts a page. */
  head?: Piece;
}

export interface Layout {
  pdf: PDFKit.PDFDocument;
  paintRun: RunPainter;
  country: string | null;
  /** Multiplies the size of text. */
  scale: number;
  /** The images that have a key. */
  images: Map<string, PDFKit.Mixins.ImageSrc>;
  onMissingCharacter(): void;
  /** For blocks that hold blocks. */
  layOut(block: Block, width: number, layout: Layout): Piece[];
}

export const heightOf = (pieces: Piece[]) => pieces.reduce((sum, { height }) => sum + height, 0);

export function drawPieces(pieces: Piece[], x: number, top: number): void {
  let y = top;
  for (const { draw, height } of pieces) {
    draw?.(x, y);
    y += height;
  }
}

export const joinPieces = (pieces: Piece[]): Piece => ({
  height: heightOf(pieces),
  draw: (x, y) => drawPieces(pieces, x, y),
});

export const indentFor = (spare: number, align: Align = 'left') =>
  spare * { left: 0, center: 0.5, right: 1 }[align];
