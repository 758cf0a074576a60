import { Box } from '@kerbside/ui';
import { useSyncExternalStore } from 'react';
import { InvalidLink } from '../tracking/page-states';
import { TrackingPage } from '../tracking/tracking-page';

// One route needs no router. Whatever a mail program has added after the token is passed over.
const TRACKING_HASH = /^#\/tracking\/([\w-]+)\/([\w-]+)/;

function subscribeToHash(onChange: () => void): () => void {
  addEventListener('hashchange', onChange);
  return () => removeEventListener('hashchange', onChange);
}

export function StandalonePage() {
  const [, t, k] = TRACKING_HASH.exec(useSyncExternalStore(subscribeToHash, () => location.hash)) ?? [];
  return (
    <Box component="main" sx={{ display: 'flex', flexDirection: 'column', minHeight: '100dvh' }}>
      {t && k ? <TrackingPage link={{ t, k }} /> : <InvalidLink />}
    </Box>
  );
}
