import { checkAccess, useProfile, useToday } from '@kerbside/platform';
import { useContext } from 'react';
import { matchRoutes, useLocation } from 'react-router-dom';
import { CatalogueContext } from '../remotes/catalogue';
import { useLabel } from '../remotes/use-label';

export function resolveMenuPath(to: string, today: string): string {
  return to.replace('{today}', today);
}

/** The remotes' menu entries that this user may see, in order. */
export function useMenu() {
  const { remotes } = useContext(CatalogueContext);
  const profile = useProfile();
  const today = useToday();
  const label = useLabel();

  const routes = remotes.flatMap(({ name, routes }) =>
    routes.map(({ path, menu }) => ({ path, id: `${name} ${menu}` })),
  );
  const currentId = matchRoutes(routes, useLocation())?.[0]?.route.id;

  return remotes
    .flatMap(({ name, menu }) => menu.map((entry) => ({ ...entry, id: `${name} ${entry.id}` })))
    .filter((entry) => checkAccess(profile, entry) !== 'no-permission')
    .sort((first, second) => first.order - second.order)
    .map((entry) => ({
      id: entry.id,
      label: label(entry.label),
      to: resolveMenuPath(entry.to, today),
      iconMarkup: entry.icon,
      isCurrent: entry.id === currentId,
      needsPlan: checkAccess(profile, entry) === 'needs-plan',
    }));
}
