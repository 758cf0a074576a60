import { parentPort } from 'node:worker_threads';
import type { PDFiumLibrary } from '@hyzyla/pdfium';
import type { PdfOptions, Section } from './blocks';
import { createPdfWriter, type PdfWriter } from './pdf-writer';

const writers = new Map<string, PdfWriter>();
let pdfium: Promise<PDFiumLibrary> | undefined;

function writerOf(id: string): PdfWriter {
  const writer = writers.get(id);
  if (!writer) throw new Error('The document is not open.');
  return writer;
}

const operations = {
  open: ({ id, options }: { id: string; options: PdfOptions }) =>
    void writers.set(id, createPdfWriter(options)),
  add: ({ id, sections }: { id: string; sections: Section[] }) => writerOf(id).add(sections),
  end: ({ id }: { id: string }) => writerOf(id).end(),
  forget: ({ id }: { id: string }) => void writers.delete(id),

  /** One page as RGBA pixels. */
  async rasterise({ pdf, page, dpi }: { pdf: Uint8Array; page: number; dpi: number }) {
    pdfium ??= import('@hyzyla/pdfium').then(({ PDFiumLibrary }) => PDFiumLibrary.init());
    const document = await (await pdfium).loadDocument(pdf);
    try {
      const { data, width, height } = await document
        .getPage(page)
        .render({ scale: dpi / 72, render: 'bitmap' });
      return { data, width, height, pageCount: document.getPageCount() };
    } finally {
      document.destroy();
    }
  },
};
export type PdfOperations = typeof operations;

parentPort?.on('message', async (call: { number: number; name: keyof PdfOperations; input: never }) => {
  try {
    parentPort?.postMessage({ number: call.number, result: await operations[call.name](call.input) });
  } catch (error) {
    parentPort?.postMessage({ number: call.number, error });
  }
});
