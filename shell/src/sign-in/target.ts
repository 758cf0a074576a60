import { links } from '@kerbside/platform';
import type { Location } from 'react-router-dom';

/** Where the user was heading. It comes from the tab's history, never from an address, and is a path of ours. */
export function targetOf({ state }: Location): string {
  const target: unknown = state?.target;
  return typeof target === 'string' && /^\/(?![/\\])/.test(target) ? target : links.home();
}
