import { setApiOrigin } from '@kerbside/api';

/** On another host, `config.json` beside the page names the API's address. Without one it is the page's own. */
export async function applyConfig(): Promise<void> {
  try {
    const reply = await fetch(new URL('config.json', location.href), { cache: 'no-cache' });
    const { api_url }: { api_url?: string | null } = reply.ok ? await reply.json() : {};
    if (api_url) setApiOrigin(new URL(api_url).origin);
  } catch (cause) {
    // For whoever set up the host. The customer gets the page's failed state.
    reportError(
      new Error('config.json must be like {"api_url": "https://kerbside.example.com"}.', { cause }),
    );
  }
}
