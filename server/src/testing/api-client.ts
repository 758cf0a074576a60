export type Reply = { status: number; headers: Headers; body: Awaited<ReturnType<typeof JSON.parse>> };

export type ApiClient = ReturnType<typeof createApiClient>;

/** Calls the API over real HTTP. A Buffer is sent as it is, any other body as JSON. */
export function createApiClient(serverUrl: string, credential: Record<string, string> = {}) {
  async function call(method: string, path: string, body?: unknown, headers = {}): Promise<Reply> {
    const isJson = body !== undefined && !Buffer.isBuffer(body);
    const response = await fetch(path.startsWith('http') ? path : `${serverUrl}/api/v2${path}`, {
      method,
      headers: { ...(isJson && { 'content-type': 'application/json' }), ...credential, ...headers },
      body: isJson ? JSON.stringify(body) : (body as Buffer | undefined),
    });
    const content = Buffer.from(await response.arrayBuffer());
    const repliedJson = response.headers.get('content-type')?.startsWith('application/json');
    return {
      status: response.status,
      headers: response.headers,
      body: repliedJson ? JSON.parse(String(content)) : content,
    };
  }

  return {
    call,
    get: (path: string, headers = {}) => call('GET', path, undefined, headers),
    post: (path: string, body?: unknown, headers = {}) => call('POST', path, body, headers),
    put: (path: string, body?: unknown, headers = {}) => call('PUT', path, body, headers),
    delete: (path: string, body?: unknown) => call('DELETE', path, body),
  };
}
