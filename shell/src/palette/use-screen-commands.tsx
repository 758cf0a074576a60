import { checkAccess, links, useProfile, useToday } from '@kerbside/platform';
import { ArrowRight } from 'lucide-react';
import { useContext } from 'react';
import { useTranslation } from 'react-i18next';
import { useMenu } from '../frame/use-menu';
import { CatalogueContext } from '../remotes/catalogue';
import { useLabel } from '../remotes/use-label';
import type { Command } from './command';

/** Every menu entry, and every other route that a date is enough to open, from the remotes' manifests. */
export function useScreenCommands(): Command[] {
  const { t } = useTranslation('shell');
  const { remotes } = useContext(CatalogueContext);
  const profile = useProfile();
  const today = useToday();
  const label = useLabel();

  const inMenu = useMenu().flatMap((entry) =>
    entry.children.length > 0
      ? entry.children.map((child) => ({ ...child, detail: entry.label }))
      : [{ ...entry, detail: entry.label }],
  );
  const others = remotes
    .flatMap(({ name, routes }) => routes.map((route) => ({ ...route, menuId: `${name} ${route.menu}` })))
    .filter((route) => !route.isPublic && checkAccess(profile, route) !== 'no-permission')
    .map(({ path, title, menuId }) => ({
      to: path.replace(':date', today),
      label: label(title),
      detail: inMenu.find(({ id }) => id === menuId)?.label,
    }))
    // A route that others lie under only leads to one of them.
    .filter(({ to }) => !/[:*]/.test(to) && !inMenu.some((entry) => `${entry.to}/`.startsWith(`${to}/`)));

  return [{ to: links.home(), label: t('palette.home'), detail: undefined }, ...inMenu, ...others].map(
    ({ to, label, detail }) => ({
      id: `screen ${to}`,
      section: 'screens',
      label,
      detail: detail === label ? undefined : detail,
      icon: <ArrowRight />,
      does: to,
    }),
  );
}
