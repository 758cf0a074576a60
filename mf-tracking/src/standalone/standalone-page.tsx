import { Box } from '@kerbside/ui';
import { useSyncExternalStore } from 'react';
import { DownloadPodPage } from '../download-pod/download-pod-page';
import { InvalidLink } from '../tracking/page-states';
import { TrackingPage } from '../tracking/tracking-page';

// Two routes need no router. Whatever a mail program has added after the token is passed over.
const TRACKING_HASH = /^#\/tracking\/([\w-]+)\/([\w-]+)/;
const POD_HASH = /^#\/download-pod\/([\w-]+)/;

function subscribeToHash(onChange: () => void): () => void {
  addEventListener('hashchange', onChange);
  return () => removeEventListener('hashchange', onChange);
}

function pageAt(hash: string) {
  const [, podKey] = POD_HASH.exec(hash) ?? [];
  if (podKey) return <DownloadPodPage podKey={podKey} />;
  const [, t, k] = TRACKING_HASH.exec(hash) ?? [];
  return t && k ? <TrackingPage link={{ t, k }} /> : <InvalidLink />;
}

export function StandalonePage() {
  const hash = useSyncExternalStore(subscribeToHash, () => location.hash);
  return (
    <Box component="main" sx={{ display: 'flex', flexDirection: 'column', minHeight: '100dvh' }}>
      {pageAt(hash)}
    </Box>
  );
}
