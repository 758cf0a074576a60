import type { RemoteManifest } from '@kerbside/domain/remotes/feature-manifest';
import { ErrorBoundary } from '@kerbside/ui';
import { type ReactNode, Suspense, use, useContext, useEffect, useState } from 'react';
import { useLocation } from 'react-router-dom';
import { CatalogueContext } from './catalogue';
import { forgetFailures, loadedVersion, type PartResult } from './load-part';

export type RemoteFailure = 'unavailable' | 'incompatible' | 'crashed';

interface RemoteBoundaryProps<Props extends object> {
  remote: RemoteManifest;
  load(): Promise<PartResult<Props>>;
  props: Props;
  loading: ReactNode;
  renderFailure(failure: RemoteFailure, retry: () => void): ReactNode;
}

/** Shows a part of a remote. Whether it is down, slow, incompatible or throwing, only this area pays. */
export function RemoteBoundary<Props extends object>({
  remote,
  load,
  props,
  loading,
  renderFailure,
}: RemoteBoundaryProps<Props>) {
  const { reload } = useContext(CatalogueContext);
  const { pathname } = useLocation();
  const [isRetrying, setIsRetrying] = useState(false);

  async function retry() {
    setIsRetrying(true);
    // The cure may be another release.
    const current = (await reload())?.find(({ name }) => name === remote.name);
    const loaded = loadedVersion(remote.name);
    if (current && loaded && current.version !== loaded) return location.reload();
    forgetFailures();
    setIsRetrying(false);
  }

  if (isRetrying) return loading;
  return (
    <ErrorBoundary resetKey={pathname} fallback={renderFailure('crashed', retry)}>
      <Suspense fallback={loading}>
        <Loaded result={load()} props={props} renderFailure={(failure) => renderFailure(failure, retry)} />
      </Suspense>
    </ErrorBoundary>
  );
}

interface LoadedProps<Props> {
  result: Promise<PartResult<Props>>;
  props: Props;
  renderFailure(failure: RemoteFailure): ReactNode;
}

function Loaded<Props extends object>({ result, props, renderFailure }: LoadedProps<Props>) {
  const outcome = use(result);
  const hasFailed = 'failure' in outcome;
  // Someone who leaves a failed screen and comes back expects it to be tried again.
  useEffect(() => (hasFailed ? forgetFailures : undefined), [hasFailed]);
  return hasFailed ? renderFailure(outcome.failure) : <outcome.Part {...props} />;
}
