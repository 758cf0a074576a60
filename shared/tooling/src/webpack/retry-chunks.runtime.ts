declare let __webpack_get_script_filename__: (chunkId: string) => string;

// Runs inside each remote. Webpack asks for a chunk again only after a failure, and a browser would
// join that request to one that is still hanging, unless its address differs.
const fileOf = __webpack_get_script_filename__;
const attempts = new Map<string, number>();

__webpack_get_script_filename__ = (chunkId) => {
  const attempt = (attempts.get(chunkId) ?? 0) + 1;
  attempts.set(chunkId, attempt);
  return attempt === 1 ? fileOf(chunkId) : `${fileOf(chunkId)}?attempt=${attempt}`;
};

export default () => ({ name: 'retry-chunks' });
