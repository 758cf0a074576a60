import { type ComponentProps, useContext } from 'react';
import { Link, matchPath } from 'react-router-dom';
import { RemotesContext } from '../feature/remotes-context';
import { checkAccess } from '../session/access';
import { ProfileContext } from '../session/profile';
import type { AppPath } from './links';

/** False when no installed remote owns the path, or the user lacks its permission. */
export function useCanOpen(to: AppPath): boolean {
  const { remotes, shellPaths } = useContext(RemotesContext);
  const profile = useContext(ProfileContext);
  const [pathname = ''] = to.split('?');
  if (shellPaths.includes(pathname)) return true;

  const route = remotes.flatMap(({ routes }) => routes).find(({ path }) => matchPath(path, pathname));
  if (!route || route.isPublic) return route !== undefined;
  return profile !== null && checkAccess(profile, route) !== 'no-permission';
}

/** A link that is not there when it would lead nowhere: `<Button component={AppLink} to={links.map()}>`. */
export function AppLink(props: Omit<ComponentProps<typeof Link>, 'to'> & { to: AppPath }) {
  return useCanOpen(props.to) ? <Link {...props} /> : null;
}
