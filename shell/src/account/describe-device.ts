// In order: most browsers also claim to be the ones after them.
const BROWSERS = {
  Edge: /Edg\w*\//,
  Opera: /OPR\//,
  Firefox: /Firefox|FxiOS/,
  Chrome: /Chrome|CriOS/,
  Safari: /Safari/,
};
const SYSTEMS = {
  Android: /Android/,
  iOS: /iPhone|iPad/,
  ChromeOS: /CrOS/,
  Windows: /Windows/,
  macOS: /Mac OS/,
  Linux: /Linux/,
};

/** Null for a program that is no browser. */
export function describeDevice(userAgent: string): { browser: string; system: string } | null {
  const find = (signs: Record<string, RegExp>) =>
    Object.keys(signs).find((name) => signs[name]?.test(userAgent));
  const [browser, system] = [find(BROWSERS), find(SYSTEMS)];
  return browser && system ? { browser, system } : null;
}
