import { LineBreaker } from 'linebreak';

export const THAI = /\p{Script=Thai}/u;
const ELLIPSIS = '…';

const thaiWords = new Intl.Segmenter('th', { granularity: 'word' });
const graphemes = new Intl.Segmenter('en', { granularity: 'grapheme' });

type Measure = (text: string) => number;

const graphemesOf = (text: string) => Array.from(graphemes.segment(text), ({ segment }) => segment);

/** Thai has no spaces between words, so Unicode's rules leave its breaks to a dictionary. */
function splitThai(text: string): string[] {
  const words: string[] = [];
  for (const { segment } of thaiWords.segment(text)) {
    const last = words.at(-1) ?? '';
    // The signs for repetition and abbreviation belong to the word before them.
    if (THAI.test(last.slice(-1)) && /^[ก-ฮเ-ไ]/.test(segment)) words.push(segment);
    else words.splice(-1, 1, last + segment);
  }
  return words;
}

/** The stretches between the places where a line may end, each with the spaces after it. */
function* unbreakables(paragraph: string): Generator<string> {
  for (const { substring } of new LineBreaker(paragraph))
    yield* THAI.test(substring) ? splitThai(substring) : [substring];
}

/** A word that is wider than a line breaks between letters. */
export function wrapText(text: string, width: number, measure: Measure): string[] {
  return text.split('\n').flatMap((paragraph) => {
    if (paragraph.length < width && measure(paragraph) <= width) return paragraph.trimEnd();
    const lines: string[] = [];
    let [line, used] = ['', 0];
    for (const word of unbreakables(paragraph)) {
      for (const part of measure(word.trimEnd()) > width ? graphemesOf(word) : [word]) {
        if (line && part.trim() && used + measure(part.trimEnd()) > width) {
          lines.push(line.trimEnd());
          [line, used] = ['', 0];
        }
        line += part;
        used += measure(part);
      }
    }
    return [...lines, line.trimEnd()];
  });
}

export function withEllipsis(line: string, width: number, measure: Measure): string {
  const kept = graphemesOf(line);
  while (kept.length > 0 && measure(kept.join('') + ELLIPSIS) > width) kept.pop();
  return kept.join('').trimEnd() + ELLIPSIS;
}
