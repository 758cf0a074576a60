/// <reference path="./font-files.d.ts" />
import monoCyrillic from '@fontsource/ibm-plex-mono/files/ibm-plex-mono-cyrillic-400-normal.woff2';
import monoLatin from '@fontsource/ibm-plex-mono/files/ibm-plex-mono-latin-400-normal.woff2';
import monoLatinExt from '@fontsource/ibm-plex-mono/files/ibm-plex-mono-latin-ext-400-normal.woff2';
import cyrillicExt from '@fontsource-variable/ibm-plex-sans/files/ibm-plex-sans-cyrillic-ext-wght-normal.woff2';
import cyrillic from '@fontsource-variable/ibm-plex-sans/files/ibm-plex-sans-cyrillic-wght-normal.woff2';
import greek from '@fontsource-variable/ibm-plex-sans/files/ibm-plex-sans-greek-wght-normal.woff2';
import latinExt from '@fontsource-variable/ibm-plex-sans/files/ibm-plex-sans-latin-ext-wght-normal.woff2';
import latin from '@fontsource-variable/ibm-plex-sans/files/ibm-plex-sans-latin-wght-normal.woff2';
import vietnamese from '@fontsource-variable/ibm-plex-sans/files/ibm-plex-sans-vietnamese-wght-normal.woff2';
import unicodeRanges from '@fontsource-variable/ibm-plex-sans/unicode.json';
import type { Density } from './create-kerbside-theme';

type Files = [subset: keyof typeof unicodeRanges, url: string][];

// Variable: one file holds every weight, for the size of two.
const sans: Files = [
  ['cyrillic-ext', cyrillicExt],
  ['cyrillic', cyrillic],
  ['greek', greek],
  ['vietnamese', vietnamese],
  ['latin-ext', latinExt],
  ['latin', latin],
];

const mono: Files = [
  ['cyrillic', monoCyrillic],
  ['latin-ext', monoLatinExt],
  ['latin', monoLatin],
];

function declareFamily(family: string, weights: string, files: Files): string[] {
  return files.map(
    ([subset, url]) =>
      `@font-face{font-family:"${family}";font-weight:${weights};font-display:swap;` +
      `src:url(${url}) format("woff2");unicode-range:${unicodeRanges[subset]}}`,
  );
}

/** One face for each script, so that a page downloads only the scripts that it shows. */
export function fontFaces(density: Density): string {
  return [
    ...declareFamily('IBM Plex Sans', '400 600', sans),
    // A phone's own monospace font serves for D.O. numbers, and saves 15 kB.
    ...(density === 'touch' ? [] : declareFamily('IBM Plex Mono', '400', mono)),
  ].join('');
}
