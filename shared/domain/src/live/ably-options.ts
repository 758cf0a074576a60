export const DEFAULT_ABLY_URL = 'https://main.realtime.ably.net';

/** The SDK's options for Ably itself, which has fallback hosts, or for another address, which has none. */
export function ablyOptionsFor(url: string) {
  if (url === DEFAULT_ABLY_URL) return { useBinaryProtocol: false };
  const [, hostname, port] = /\/\/([^:/]+):?(\d*)/.exec(url) ?? [];
  const tls = url.startsWith('https:');
  return {
    useBinaryProtocol: false,
    endpoint: hostname,
    tls,
    ...(port && (tls ? { tlsPort: Number(port) } : { port: Number(port) })),
    fallbackHosts: [],
    connectivityCheckUrl: `${url}/time`,
    wsConnectivityCheckUrl: url.replace(/^http/, 'ws'),
  };
}

/** Everything that the SDK may connect to, for the content security policy. */
export function ablySourcesFor(url: string): string[] {
  const origins = url === DEFAULT_ABLY_URL ? ['https://*.ably.net', 'https://*.ably-realtime.com'] : [url];
  return origins.flatMap((origin) => [origin, origin.replace(/^http/, 'ws')]);
}
