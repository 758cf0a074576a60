import sharp from 'sharp';
import { borrowPdfThread } from './pdf-thread';

const TIFF_DPI = 203;
const MILLIMETRES_PER_INCH = 25.4;

/** Each page as a PNG. */
export async function* rasterisePdf(pdf: Uint8Array, dpi: number): AsyncGenerator<Buffer> {
  const thread = borrowPdfThread();
  try {
    for (let page = 0, pageCount = 1; page < pageCount; page++) {
      const { data, width, height, ...rest } = await thread.call('rasterise', { pdf, page, dpi });
      pageCount = rest.pageCount;
      yield await sharp(data, { raw: { width, height, channels: 4 } })
        .removeAlpha()
        .png({ compressionLevel: 3 })
        .toBuffer();
    }
  } finally {
    thread.giveBack();
  }
}

/** One TIFF with a page for each of the PDF's, or undefined if there are more than `maxPages`. */
export async function pdfToTiff(pdf: Uint8Array, maxPages: number): Promise<Buffer | undefined> {
  const pages: Buffer[] = [];
  for await (const page of rasterisePdf(pdf, TIFF_DPI)) if (pages.push(page) > maxPages) return undefined;

  const resolution = TIFF_DPI / MILLIMETRES_PER_INCH;
  const image = pages.length > 1 ? sharp(pages, { join: { animated: true } }) : sharp(pages[0]);
  return image.tiff({ compression: 'lzw', xres: resolution, yres: resolution }).toBuffer();
}
