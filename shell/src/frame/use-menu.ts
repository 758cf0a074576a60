import { checkAccess, useProfile, useToday } from '@kerbside/platform';
import { useContext } from 'react';
import { matchRoutes, useLocation } from 'react-router-dom';
import { CatalogueContext } from '../remotes/catalogue';
import { useLabel } from '../remotes/use-label';

export interface MenuLink {
  id: string;
  label: string;
  to: string;
  iconMarkup: string;
  /** True of a parent too, while one of its children is current. */
  isCurrent: boolean;
  needsPlan: boolean;
  children: MenuLink[];
}

/** The remotes' menu entries that this user may see, in order. */
export function useMenu(): MenuLink[] {
  const { remotes } = useContext(CatalogueContext);
  const profile = useProfile();
  const today = useToday();
  const label = useLabel();

  const routes = remotes.flatMap(({ name, routes }) =>
    routes.map(({ path, menu }) => ({ path, id: `${name} ${menu}` })),
  );
  const currentKey = matchRoutes(routes, useLocation())?.[0]?.route.id;

  const entries = remotes
    .flatMap(({ name, menu }) => menu.map((entry) => ({ ...entry, key: `${name} ${entry.id}` })))
    .filter((entry) => checkAccess(profile, entry) !== 'no-permission')
    .sort((first, second) => first.order - second.order);
  const parentOf = ({ parent }: (typeof entries)[number]) =>
    entries.find((other) => other.id === parent && !other.parent);

  function linksUnder(parent?: (typeof entries)[number]): MenuLink[] {
    return entries
      .filter((entry) => parentOf(entry) === parent)
      .flatMap((entry) => {
        const children = linksUnder(entry);
        const to = entry.to?.replace('{today}', today) ?? children[0]?.to;
        if (!to) return [];
        return {
          id: entry.key,
          label: label(entry.label),
          to,
          iconMarkup: entry.icon,
          isCurrent: entry.key === currentKey || children.some((child) => child.isCurrent),
          needsPlan: checkAccess(profile, entry) === 'needs-plan',
          children,
        };
      });
  }
  return linksUnder();
}
