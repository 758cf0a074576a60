import type { Font } from 'fontkit';
import type { Run } from './split-by-font';
import { THAI } from './wrap-text';

// Shaping is most of a document's work. The PDF library shapes a word three times to draw it, and its own memory of
// words never stops growing, so text is measured and set here, with the library left to embed the fonts.

const MAX_REMEMBERED_WORDS = 4000;

/** The library's open font, which its types leave out. Its lengths are thousandths of an em. */
interface EmbeddedFont {
  id: string;
  ref(): object;
  encode(
    text: string,
  ): [glyphs: string[], Record<'xAdvance' | 'advanceWidth' | 'xOffset' | 'yOffset', number>[]];
}

function remembering<Value>(work: (font: Font, word: string) => Value) {
  const known = new Map<Font, Map<string, Value>>();
  let count = 0;
  return (font: Font, word: string): Value => {
    let value = known.get(font)?.get(word);
    if (value === undefined) {
      if (++count % MAX_REMEMBERED_WORDS === 0) known.clear();
      value = work(font, word);
      known.set(font, (known.get(font) ?? new Map()).set(word, value));
    }
    return value;
  };
}

const wordsOf = (text: string) => text.match(/[^ ]* |[^ ]+/g) ?? [];
const rounded = (length: number) => Math.round(length * 1000) / 1000;
const widthOfWord = remembering((font, word) => font.layout(word).advanceWidth / font.unitsPerEm);

/** In ems. */
export function widthOfRun({ font, text }: Run): number {
  return wordsOf(text).reduce((sum, word) => sum + widthOfWord(font, word), 0);
}

/** The elements of a `TJ` array. A raised or lowered mark ends the array, and starts the next. */
function setWord(font: EmbeddedFont, word: string): string {
  const [glyphs, positions] = font.encode(word);
  const shift = (length: number) => (length ? ` ${rounded(-length)} ` : '');
  const elements = positions.map(({ xAdvance, advanceWidth, xOffset, yOffset }, index) => {
    const glyph = `${shift(xOffset)}<${glyphs[index]}>${shift(xAdvance - advanceWidth - xOffset)}`;
    return yOffset ? `] TJ ${rounded(yOffset / 1000)} Ts [${glyph}] TJ 0 Ts [` : glyph;
  });
  return elements.join('').replaceAll('><', '');
}

/** Shaping splits and reorders Thai vowels, so the text is also stored as it was typed, for search and copy. */
function asTyped(text: string, operators: string): string {
  const utf16 = Buffer.from(`\uFEFF${text}`, 'utf16le').swap16().toString('hex');
  return `/Span <</ActualText <${utf16}>>> BDC ${operators} EMC`;
}

export type RunPainter = ReturnType<typeof createRunPainter>;

export function createRunPainter(pdf: PDFKit.PDFDocument) {
  const embed = (font: Font) =>
    (pdf.font(font as unknown as Buffer) as unknown as { _font: EmbeddedFont })._font;
  const elementsOf = remembering((font, word) => setWord(embed(font), word));

  return ({ font, text }: Run, size: number, x: number, baseline: number): void => {
    const embedded = embed(font);
    pdf.page.fonts[embedded.id] ??= embedded.ref();
    const shown = `[${wordsOf(text)
      .map((word) => elementsOf(font, word))
      .join('')}] TJ`;
    // The page's own axis points down, so the text's is turned back.
    const place = `${rounded(size)} 0 0 ${rounded(-size)} ${rounded(x)} ${rounded(baseline)} Tm`;
    pdf.addContent(`BT /${embedded.id} 1 Tf ${place} ${THAI.test(text) ? asTyped(text, shown) : shown} ET`);
  };
}
