interface PagePolicy {
  basemapUrl: string | null;
  /** Other sites may show the page in a frame. */
  isEmbeddable?: boolean;
}

/** The security headers of an HTML page. Nothing here asks for HTTPS, as an installation may run without it. */
export function pageHeaders({ basemapUrl, isEmbeddable }: PagePolicy): Record<string, string> {
  const basemap = basemapUrl ? [new URL(basemapUrl).origin] : [];
  const directives = {
    'default-src': ["'none'"],
    'script-src': ["'self'"],
    // Emotion writes its styles into the page.
    'style-src': ["'self'", "'unsafe-inline'"],
    'font-src': ["'self'"],
    'img-src': ["'self'", 'data:', 'blob:', ...basemap],
    'connect-src': ["'self'", ...basemap],
    'manifest-src': ["'self'"],
    'base-uri': ["'none'"],
    'form-action': ["'self'"],
    'frame-ancestors': [isEmbeddable ? '*' : "'none'"],
  };
  return {
    'content-security-policy': Object.entries(directives)
      .map(([name, sources]) => `${name} ${sources.join(' ')}`)
      .join('; '),
    'referrer-policy': 'strict-origin',
  };
}
