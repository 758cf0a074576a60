import {
  containerName,
  REMOTE_FILE_TIMEOUT_MS,
  type RemoteManifest,
} from '@kerbside/domain/remotes/feature-manifest';
import type { Feature } from '@kerbside/platform';
import { loadRemote, registerPlugins, registerRemotes } from '@module-federation/enhanced/runtime';

registerPlugins([{ name: 'time-out', createScript: () => ({ timeout: REMOTE_FILE_TIMEOUT_MS }) }]);

const registered = new Set<string>();

/** Fetches a remote's container and the declaration that it exposes. */
export async function fetchFeature({ name, entry }: RemoteManifest): Promise<Feature> {
  const container = containerName(name);
  // Registering again makes the runtime forget an attempt that failed.
  registerRemotes([{ name: container, entry }], { force: registered.has(name) });
  registered.add(name);
  const exposed = await loadRemote<{ feature?: Feature }>(`${container}/feature`);
  if (!exposed?.feature) throw new Error(`${entry} exposes no feature`);
  return exposed.feature;
}
