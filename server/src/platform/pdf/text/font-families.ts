import { readFileSync } from 'node:fs';
import { create, type Font } from 'fontkit';

/** A Fontsource package, which cuts a family into small files by range. Only those that a text needs are read. */
export interface FontFamily {
  lists(character: string): boolean;
  /** The file that has every character of a cluster. */
  fontFor(cluster: string, isBold: boolean): Font | undefined;
}

const codeOf = (character: string) => character.codePointAt(0) ?? 0;

/** For each code point, the files that may have it. As in CSS, a later range wins. */
function readRanges(rangesUrl: string): Map<number, string[]> {
  const ranges: Record<string, string> = JSON.parse(readFileSync(new URL(rangesUrl), 'utf8'));
  const slices = new Map<number, string[]>();
  for (const [key, list] of Object.entries(ranges).reverse()) {
    const only = [key.replace(/[[\]]/g, '')];
    for (const range of list.split(',')) {
      const [first = 0, last = first] =
        range.match(/[\da-f]+/gi)?.map((hex) => Number.parseInt(hex, 16)) ?? [];
      for (let code = first; code <= last; code++) slices.set(code, slices.get(code)?.concat(only) ?? only);
    }
  }
  return slices;
}

function family(name: string, rangesUrl: string, { isVariable = false } = {}): FontFamily {
  let slices: Map<number, string[]> | undefined;
  const files = new Map<string, Font>();
  const fonts = new Map<string, Font>();
  const chosen = { plain: new Map<string, Font>(), bold: new Map<string, Font>() };

  function slicesWith(character: string): string[] {
    slices ??= readRanges(rangesUrl);
    return slices.get(codeOf(character)) ?? [];
  }

  function readFile(file: string): Font {
    const font = files.get(file) ?? (create(readFileSync(new URL(`files/${file}`, rangesUrl))) as Font);
    files.set(file, font);
    return font;
  }

  function open(slice: string, weight: number): Font {
    const id = `${name}-${slice}-${weight}`;
    let font = fonts.get(id);
    if (!font) {
      font = isVariable
        ? readFile(`${name}-${slice}-wght-normal.woff2`).getVariation({ wght: weight })
        : readFile(`${id}-normal.woff`);
      // The PDF library takes two weights of a variable font for one, if their names agree.
      Object.defineProperty(font, 'postscriptName', { value: id });
      fonts.set(id, font);
    }
    return font;
  }

  return {
    lists: (character) => slicesWith(character).length > 0,
    fontFor(cluster, isBold) {
      const known = isBold ? chosen.bold : chosen.plain;
      if (known.has(cluster)) return known.get(cluster);
      for (const slice of slicesWith(cluster)) {
        const font = open(slice, isBold ? 600 : 400);
        if (![...cluster].every((character) => font.hasGlyphForCodePoint(codeOf(character)))) continue;
        // Only single characters, of which a font has a limited number.
        if (cluster.length === 1) known.set(cluster, font);
        return font;
      }
    },
  };
}

const variable = { isVariable: true };

export const FAMILIES = {
  // With Vietnamese, Cyrillic and Greek.
  latin: family('ibm-plex-sans', import.meta.resolve('@fontsource/ibm-plex-sans/unicode.json')),
  thai: family('ibm-plex-sans-thai', import.meta.resolve('@fontsource/ibm-plex-sans-thai/unicode.json')),
  simplified: family(
    'noto-sans-sc',
    import.meta.resolve('@fontsource-variable/noto-sans-sc/unicode.json'),
    variable,
  ),
  traditional: family(
    'noto-sans-hk',
    import.meta.resolve('@fontsource-variable/noto-sans-hk/unicode.json'),
    variable,
  ),
  japanese: family(
    'noto-sans-jp',
    import.meta.resolve('@fontsource-variable/noto-sans-jp/unicode.json'),
    variable,
  ),
  korean: family(
    'noto-sans-kr',
    import.meta.resolve('@fontsource-variable/noto-sans-kr/unicode.json'),
    variable,
  ),
};
