import type { Requirement } from '@kerbside/domain/remotes/feature-manifest';
import { CONTRACT_VERSION, type RemoteManifest } from '@kerbside/domain/remotes/feature-manifest';

const ICON =
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24"><rect x="4" y="4" width="16" height="16" rx="3" fill="none" stroke="black" stroke-width="2"/></svg>';

interface RemoteOptions extends Requirement {
  path?: string;
  isPublic?: boolean;
  order?: number;
}

let made = 0;

/** A remote with one route and its menu entry. Each has a name of its own, as a page loads a name only once. */
export function makeRemote(title: string, options: RemoteOptions = {}): RemoteManifest {
  const { path = `/${title.toLowerCase()}`, isPublic, order = 10, ...requirement } = options;
  const label = { en: title };
  const to = path.replace(':date', '{today}');
  return {
    name: `mf-${title.toLowerCase()}-${++made}`,
    version: '1.0.0-a',
    contract: CONTRACT_VERSION,
    entry: '',
    routes: [{ path, title: label, menu: 'main', isPublic, ...requirement }],
    menu: isPublic ? [] : [{ id: 'main', label, to, icon: ICON, order, ...requirement }],
    slots: [],
  };
}
