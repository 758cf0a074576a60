import { CONVINCING_RATING, HEADER_SEARCH_ROWS, type RateHeader } from '../headers';
import type { Dialect } from '../sheet';
import { splitRecord } from './split-record';

/** The first wins a tie: a value is likelier to hold a comma than a tab. */
const USUAL_SEPARATORS = ['\t', ';', '|', ','];
const RARE_SEPARATORS = ['^', '~', ':', '¦', '!', '#', '@', '*', '\\', '\u0001', '\u001F', '，', '；', ' '];
const SAMPLE_CHARACTERS = 64 * 1024;

/** Counting would be misled by addresses full of commas, so the separator that reveals most headers wins. */
export function findDialect(text: string, rate: RateHeader, hinted?: string): Dialect {
  const sample = text.slice(0, SAMPLE_CHARACTERS);
  const best = (separators: string[]) =>
    separators
      .filter((separator) => sample.includes(separator))
      .map((separator) => score(sample, separator, rate))
      .sort((a, b) => b.score - a.score)[0];

  const usual = best([...(hinted ? [hinted] : []), ...USUAL_SEPARATORS]);
  const rare = (usual?.score ?? 0) < CONVINCING_RATING ? best(RARE_SEPARATORS) : undefined;
  if (rare && rare.score >= CONVINCING_RATING) return rare.dialect;
  // With no separator that fits, it is a single column.
  return usual && usual.score > 0 ? usual.dialect : { separator: hinted ?? '\t', quote: '"' };
}

function score(sample: string, separator: string, rate: RateHeader): { dialect: Dialect; score: number } {
  const lines = sample.split('\n', HEADER_SEARCH_ROWS);
  const isSingleQuoted = (line: string) =>
    line.startsWith("'") && line.endsWith("'") && line.includes(`'${separator}'`) && !/^'\+?\d/.test(line);
  const dialect = { separator, quote: lines.some(isSingleQuoted) ? "'" : '"' };

  const rows: string[][] = [];
  for (let start = 0; start < sample.length && rows.length < HEADER_SEARCH_ROWS; ) {
    const { cells, end } = splitRecord(sample, start, dialect);
    if (cells.some(Boolean)) rows.push(cells);
    start = end;
  }
  const ratings = rows.map(rate);
  const rating = Math.max(0, ...ratings);
  // Where headers do not tell, the separator that gives most rows one width does.
  const shareOf = (width: number) =>
    width > 1 ? rows.filter(({ length }) => length === width).length / (rows.length + 1) : 0;
  const widths = rows.filter((_, at) => ratings[at] === rating).map(({ length }) => length);
  const share = Math.max(0, ...widths.map(shareOf));
  return { dialect, score: share > 0 ? rating + share : 0 };
}
