import { ablySourcesFor } from '@kerbside/domain/live/ably-options';
import type { Config } from '../../config';

/** What a page may load from elsewhere, beyond the basemap. */
export type OutsideSources = Partial<Record<'script' | 'style' | 'connect' | 'frame', string[]>>;

const GOOGLE_SIGN_IN = 'https://accounts.google.com/gsi/';
const RECAPTCHA = 'https://www.google.com/recaptcha/';

/** The sign-in pages' widgets and Ably, each only where it is set up. */
export function shellSourcesOf({
  google,
  recaptcha,
  ably,
}: Pick<Config, 'google' | 'recaptcha' | 'ably'>): OutsideSources {
  const pick = (forGoogle: string[], forRecaptcha: string[]) => [
    ...(google ? forGoogle : []),
    ...(recaptcha ? forRecaptcha : []),
  ];
  return {
    script: pick([`${GOOGLE_SIGN_IN}client`], [RECAPTCHA, 'https://www.gstatic.com/recaptcha/']),
    style: pick([`${GOOGLE_SIGN_IN}style`], []),
    connect: [...pick([GOOGLE_SIGN_IN], [RECAPTCHA]), ...(ably ? ablySourcesFor(ably.url) : [])],
    frame: pick([GOOGLE_SIGN_IN], [RECAPTCHA, 'https://recaptcha.google.com/recaptcha/']),
  };
}

interface PagePolicy {
  outside?: OutsideSources;
  basemapUrl: string | null;
  /** Other sites may show the page in a frame. */
  isEmbeddable?: boolean;
}

/** The security headers of an HTML page. Nothing here asks for HTTPS, as an installation may run without it. */
export function pageHeaders({ basemapUrl, isEmbeddable, outside = {} }: PagePolicy): Record<string, string> {
  const { script = [], style = [], connect = [], frame = [] } = outside;
  const basemap = basemapUrl ? [new URL(basemapUrl).origin] : [];
  const directives = {
    'default-src': ["'none'"],
    'script-src': ["'self'", ...script],
    // Emotion writes its styles into the page.
    'style-src': ["'self'", "'unsafe-inline'", ...style],
    'font-src': ["'self'"],
    'img-src': ["'self'", 'data:', 'blob:', ...basemap],
    'connect-src': ["'self'", ...basemap, ...connect],
    'frame-src': frame,
    'manifest-src': ["'self'"],
    'base-uri': ["'none'"],
    'form-action': ["'self'"],
    'frame-ancestors': [isEmbeddable ? '*' : "'none'"],
  };
  return {
    'content-security-policy': Object.entries(directives)
      .filter(([, sources]) => sources.length > 0)
      .map(([name, sources]) => `${name} ${sources.join(' ')}`)
      .join('; '),
    'referrer-policy': 'strict-origin',
  };
}
