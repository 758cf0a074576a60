/** A `Content-Disposition` that saves a reply under a name, whatever characters a user put in it. */
export function attachment(filename: string): string {
  const name = filename.replace(/[\p{Cc}\p{Cf}\p{Surrogate}/\\]/gu, '_');
  const plain = name.replace(/[^ -~]|["%]/g, '_');
  // One widely used client finds the name only when nothing follows it.
  if (plain === name) return `attachment; filename="${name}"`;
  const encoded = encodeURIComponent(name).replace(
    /['()*]/g,
    (sign) => `%${sign.charCodeAt(0).toString(16)}`,
  );
  return `attachment; filename="${plain}"; filename*=UTF-8''${encoded}`;
}
