// Runs inside each remote. Webpack asks for a chunk again only after a failure, and a browser would
// join that request to one that is still hanging, unless its address differs.

declare let __webpack_get_script_filename__: (chunkId: string) => string;
declare global {
  /** On the page, because a retry may run the remote's container, and so this module, afresh. */
  var kerbsideChunkAttempts: Map<string, number> | undefined;
}

globalThis.kerbsideChunkAttempts ??= new Map();
const attempts = globalThis.kerbsideChunkAttempts;
const fileOf = __webpack_get_script_filename__;

__webpack_get_script_filename__ = (chunkId) => {
  const file = fileOf(chunkId);
  const attempt = (attempts.get(file) ?? 0) + 1;
  attempts.set(file, attempt);
  return attempt === 1 ? file : `${file}?attempt=${attempt}`;
};

export default () => ({ name: 'retry-chunks' });
