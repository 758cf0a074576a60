/** Two numbers further apart than this are not the ends of one building. */
export const MAX_RANGE = 20;

/** "12 A", "12/a" and "012a" are all "12a". */
export function numberKey(text: string): string {
  return text
    .toLowerCase()
    .replace(/(?<=\d)\s*[-–/]\s*(?=\d)/g, '-')
    .replace(/(?<!\d)-|-(?!\d)|[^\p{L}\d-]/gu, '')
    .replace(/^0+(?=\d)/, '');
}

function expandRange(key: string): string[] {
  const [, from = 0, to = 0] = /^(\d+)-(\d+)$/.exec(key)?.map(Number) ?? [];
  if (to <= from || to - from > MAX_RANGE) return [];
  const step = (to - from) % 2 === 0 ? 2 : 1;
  return Array.from({ length: (to - from) / step + 1 }, (_, index) => String(from + index * step));
}

/** The single numbers within a mapped one such as "15;17", "3-7" or "39A/B". */
export function numbersWithin(mapped: string): string[] {
  return mapped
    .replace(/(\d+)(\p{L})\s*[/+-]\s*(\p{L})$/u, '$1$2;$1$3')
    .split(/[;,+&]/)
    .map(numberKey)
    .flatMap((key) => [key, ...expandRange(key)]);
}
