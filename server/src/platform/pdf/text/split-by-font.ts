import type { Font } from 'fontkit';
import { FAMILIES, type FontFamily } from './font-families';

/** Stands for a character that no font has. */
export const MISSING = '\uFFFD';

const { latin, thai, simplified, traditional, japanese, korean } = FAMILIES;

const FORMS_OF_COUNTRY: Partial<Record<string, FontFamily>> = {
  JP: japanese,
  KR: korean,
  HK: traditional,
  MO: traditional,
  TW: traditional,
};

export interface Run {
  font: Font;
  text: string;
}

export interface Face {
  families: FontFamily[];
  isBold: boolean;
}

/** Composed letters, plain spaces and newlines, and nothing invisible but the place where Thai may break. */
export function printable(text: string): string {
  return text
    .replace(/\r\n?|[\p{Zl}\p{Zp}]/gu, '\n')
    .replace(/\t|[^\P{Zs}\u00A0]/gu, ' ')
    .replace(/(?![\n\u200B])[\p{Cc}\p{Default_Ignorable_Code_Point}]/gu, '')
    .normalize('NFC')
    .trim();
}

/** Each language draws Chinese characters its own way, so a text takes them all from one family if it can. */
export function familiesFor(text: string, country: string | null): FontFamily[] {
  let likeliest = FORMS_OF_COUNTRY[country ?? ''] ?? simplified;
  if (/\p{Script=Hangul}/u.test(text)) likeliest = korean;
  if (/[\p{Script=Hiragana}\p{Script=Katakana}]/u.test(text)) likeliest = japanese;

  const eastAsian = [likeliest, simplified, traditional, japanese, korean];
  const han = text.match(/\p{Script=Han}/gu) ?? [];
  const whole = eastAsian.find((family) => han.every(family.lists)) ?? likeliest;
  return [...new Set([latin, thai, whole, ...eastAsian])];
}

function findFont(cluster: string, { families, isBold }: Face): Font | undefined {
  for (const family of families) {
    const font = family.fontFor(cluster, isBold);
    if (font) return font;
  }
}

/** A letter and its marks come from one font, which knows how to place them. */
function runsOfCluster(cluster: string, face: Face): Run[] {
  const font = findFont(cluster, face);
  if (font) return [{ font, text: cluster }];
  const characters = [...cluster];
  if (characters.length > 1) return characters.flatMap((character) => runsOfCluster(character, face));
  if (cluster === MISSING) throw new Error('The fonts have no replacement character.');
  return runsOfCluster(MISSING, face);
}

export function splitByFont(text: string, face: Face): Run[] {
  const plainFont = /^[ -~]+$/.test(text) && latin.fontFor('a', face.isBold);
  if (plainFont) return [{ font: plainFont, text }];

  const runs: Run[] = [];
  for (const cluster of text.replaceAll('\u200B', '').match(/\P{M}\p{M}*|\p{M}+/gu) ?? []) {
    for (const next of runsOfCluster(cluster, face)) {
      const last = runs.at(-1);
      const isSpaceWithin = next.text === ' ' && last?.font.hasGlyphForCodePoint(0x20);
      if (last && (last.font === next.font || isSpaceWithin)) last.text += next.text;
      else runs.push(next);
    }
  }
  return runs;
}
