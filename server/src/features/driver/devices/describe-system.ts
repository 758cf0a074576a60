/** "Android 14" or "iOS 18.2", from a browser's User-Agent. */
export function describeSystem(userAgent = ''): string | null {
  const [android] = /Android \d{1,3}/.exec(userAgent) ?? [];
  const [, major, minor] = /(?:iPhone|CPU) OS (\d{1,3})_(\d{1,3})/.exec(userAgent) ?? [];
  return android ?? (major ? `iOS ${major}.${minor}` : null);
}
