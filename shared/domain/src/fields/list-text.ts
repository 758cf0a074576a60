const SEPARATOR = /[,;\n]/;

/** A list as one text. One whose entries hold a separator is written as JSON, so that it reads back whole. */
export function joinList(entries: string[]): string {
  const isPlain = !entries.some((entry) => SEPARATOR.test(entry) || entry.startsWith('["'));
  return isPlain ? entries.join('; ') : JSON.stringify(entries);
}

export function splitList(text: string): unknown[] {
  try {
    if (text.startsWith('["')) return JSON.parse(text);
  } catch {
    // It only began like JSON.
  }
  return text.split(SEPARATOR);
}
