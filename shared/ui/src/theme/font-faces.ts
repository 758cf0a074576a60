/// <reference path="./font-files.d.ts" />
import monoCyrillic from '@fontsource/ibm-plex-mono/files/ibm-plex-mono-cyrillic-400-normal.woff2';
import monoLatin from '@fontsource/ibm-plex-mono/files/ibm-plex-mono-latin-400-normal.woff2';
import monoLatinExt from '@fontsource/ibm-plex-mono/files/ibm-plex-mono-latin-ext-400-normal.woff2';
import cyrillic400 from '@fontsource/ibm-plex-sans/files/ibm-plex-sans-cyrillic-400-normal.woff2';
import cyrillic500 from '@fontsource/ibm-plex-sans/files/ibm-plex-sans-cyrillic-500-normal.woff2';
import cyrillic600 from '@fontsource/ibm-plex-sans/files/ibm-plex-sans-cyrillic-600-normal.woff2';
import cyrillicExt400 from '@fontsource/ibm-plex-sans/files/ibm-plex-sans-cyrillic-ext-400-normal.woff2';
import cyrillicExt500 from '@fontsource/ibm-plex-sans/files/ibm-plex-sans-cyrillic-ext-500-normal.woff2';
import cyrillicExt600 from '@fontsource/ibm-plex-sans/files/ibm-plex-sans-cyrillic-ext-600-normal.woff2';
import greek400 from '@fontsource/ibm-plex-sans/files/ibm-plex-sans-greek-400-normal.woff2';
import greek500 from '@fontsource/ibm-plex-sans/files/ibm-plex-sans-greek-500-normal.woff2';
import greek600 from '@fontsource/ibm-plex-sans/files/ibm-plex-sans-greek-600-normal.woff2';
import latin400 from '@fontsource/ibm-plex-sans/files/ibm-plex-sans-latin-400-normal.woff2';
import latin500 from '@fontsource/ibm-plex-sans/files/ibm-plex-sans-latin-500-normal.woff2';
import latin600 from '@fontsource/ibm-plex-sans/files/ibm-plex-sans-latin-600-normal.woff2';
import latinExt400 from '@fontsource/ibm-plex-sans/files/ibm-plex-sans-latin-ext-400-normal.woff2';
import latinExt500 from '@fontsource/ibm-plex-sans/files/ibm-plex-sans-latin-ext-500-normal.woff2';
import latinExt600 from '@fontsource/ibm-plex-sans/files/ibm-plex-sans-latin-ext-600-normal.woff2';
import vietnamese400 from '@fontsource/ibm-plex-sans/files/ibm-plex-sans-vietnamese-400-normal.woff2';
import vietnamese500 from '@fontsource/ibm-plex-sans/files/ibm-plex-sans-vietnamese-500-normal.woff2';
import vietnamese600 from '@fontsource/ibm-plex-sans/files/ibm-plex-sans-vietnamese-600-normal.woff2';
import unicodeRanges from '@fontsource/ibm-plex-sans/unicode.json';
import type { Density } from './create-kerbside-theme';

type Subset = keyof typeof unicodeRanges;

const sans: [Subset, Record<number, string>][] = [
  ['cyrillic-ext', { 400: cyrillicExt400, 500: cyrillicExt500, 600: cyrillicExt600 }],
  ['cyrillic', { 400: cyrillic400, 500: cyrillic500, 600: cyrillic600 }],
  ['greek', { 400: greek400, 500: greek500, 600: greek600 }],
  ['vietnamese', { 400: vietnamese400, 500: vietnamese500, 600: vietnamese600 }],
  ['latin-ext', { 400: latinExt400, 500: latinExt500, 600: latinExt600 }],
  ['latin', { 400: latin400, 500: latin500, 600: latin600 }],
];

const mono: typeof sans = [
  ['cyrillic', { 400: monoCyrillic }],
  ['latin-ext', { 400: monoLatinExt }],
  ['latin', { 400: monoLatin }],
];

function declareFamily(family: string, subsets: typeof sans): string[] {
  return subsets.flatMap(([subset, urlByWeight]) =>
    Object.entries(urlByWeight).map(
      ([weight, url]) =>
        `@font-face{font-family:"${family}";font-weight:${weight};font-display:swap;` +
        `src:url(${url}) format("woff2");unicode-range:${unicodeRanges[subset]}}`,
    ),
  );
}

// On a phone medium text is set in semibold: clearer in sunlight, and one font less over a weak signal.
const touchSans: typeof sans = sans.map(([subset, urls]) => [subset, { ...urls, 500: urls[600] ?? '' }]);

/** One face for each script, so that a page downloads only the scripts that it shows. */
export function fontFaces(density: Density): string {
  return [
    ...declareFamily('IBM Plex Sans', density === 'touch' ? touchSans : sans),
    // A phone's own monospace font serves for D.O. numbers, and saves another 15 kB.
    ...(density === 'touch' ? [] : declareFamily('IBM Plex Mono', mono)),
  ].join('');
}
