import { type Block, type BoxBlock, COLORS, type ImageBlock } from '../blocks';
import { layOutBarcode } from './lay-out-barcode';
import { layOutFrame } from './lay-out-frame';
import { layOutRow, layOutTable } from './lay-out-row';
import { layOutText } from './lay-out-text';
import { drawPieces, heightOf, type Layout, type Piece } from './piece';

const CORNER_RADIUS = 3;

/** The library has this method, though its types do not say so. */
type OpensImages = { openImage(bytes: Buffer): PDFKit.Mixins.ImageSrc };

function layOutImage(
  { bytes, key, height, align }: ImageBlock,
  width: number,
  { pdf, images }: Layout,
): Piece {
  return {
    height,
    draw(x, y) {
      const content = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
      const image = images.get(key ?? '') ?? (pdf as unknown as OpensImages).openImage(content);
      if (key) images.set(key, image);
      pdf.image(image, x, y, {
        fit: [width, height],
        valign: 'center',
        align: align === 'left' ? undefined : align,
      });
    },
  };
}

function layOutBox({ content, padding = 0, fill, border }: BoxBlock, width: number, layout: Layout): Piece {
  const pieces = layOut(content, width - 2 * padding, layout);
  const height = heightOf(pieces) + 2 * padding;
  return {
    height,
    draw(x, y) {
      const outline = () => layout.pdf.roundedRect(x, y, width, height, CORNER_RADIUS);
      if (fill) outline().fill(COLORS[fill]);
      drawPieces(pieces, x + padding, y + padding);
      if (border) outline().lineWidth(0.5).stroke(COLORS[border]);
    },
  };
}

export function layOut(block: Block, width: number, layout: Layout): Piece[] {
  switch (block.type) {
    case 'text':
      return layOutText(block, width, layout);
    case 'image':
      return [layOutImage(block, width, layout)];
    case 'barcode':
      return layOutBarcode(block, width, layout);
    case 'row':
      return layOutRow(block, width, layout);
    case 'table':
      return layOutTable(block, width, layout);
    case 'box':
      return [layOutBox(block, width, layout)];
    case 'frame':
      return layOutFrame(block, width, layout);
    case 'stack': {
      const pieces = block.children
        .map((child) => layOut(child, width, layout))
        .filter((child) => child.length > 0)
        .flatMap((child, index) => (index > 0 && block.gap ? [{ height: block.gap }, ...child] : child));
      return block.keepsWithNext ? pieces.map((piece) => ({ ...piece, keepsWithNext: true })) : pieces;
    }
    case 'rule': {
      const { thickness, color } = block;
      return [
        { height: thickness, draw: (x, y) => layout.pdf.rect(x, y, width, thickness).fill(COLORS[color]) },
      ];
    }
    case 'space':
      return [{ height: block.height }];
  }
}
