import { PDFiumLibrary } from '@hyzyla/pdfium';

let pdfium: Promise<PDFiumLibrary> | undefined;

/** What a reader finds on each page of a PDF. Sizes are in points, and images' in pixels. */
export async function readPdf(pdf: Uint8Array) {
  pdfium ??= PDFiumLibrary.init();
  const document = await (await pdfium).loadDocument(pdf);
  try {
    const pages = [];
    for (const page of document.pages()) {
      const images = [];
      for (const object of page.objects()) {
        if (object.type !== 'image') continue;
        const { width, height } = await object.getImageDataRaw();
        images.push({ width, height });
      }
      const { originalWidth: width, originalHeight: height } = page.getOriginalSize();
      pages.push({ text: page.getText().replaceAll('\r', ''), images, width, height });
    }
    return { pages, text: pages.map((page) => page.text).join('\n') };
  } finally {
    document.destroy();
  }
}
