import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { prepareZXingModule, readBarcodes } from 'zxing-wasm/reader';
import { rasterisePdf } from '../rasterise-pdf';

const LABEL_PRINTER_DPI = 203;

// Without this it would fetch itself from the internet.
const wasm = readFileSync(createRequire(import.meta.url).resolve('zxing-wasm/reader/zxing_reader.wasm'));
prepareZXingModule({ overrides: { wasmBinary: new Uint8Array(wasm).buffer } });

/** Each page's barcodes, in reading order, as a scanner finds them on a print of the coarsest usual kind. */
export async function scanPdf(pdf: Uint8Array): Promise<{ format: string; text: string }[][]> {
  const pages = [];
  for await (const page of rasterisePdf(pdf, LABEL_PRINTER_DPI)) {
    const found = await readBarcodes(page, {
      formats: ['Code128', 'QRCode'],
      textMode: 'Plain',
      tryRotate: false,
    });
    const placeOf = ({ position: { topLeft } }: (typeof found)[number]) => topLeft.y * 10 + topLeft.x;
    pages.push(
      found.sort((one, other) => placeOf(one) - placeOf(other)).map(({ format, text }) => ({ format, text })),
    );
  }
  return pages;
}
