import { links } from '@kerbside/platform';
import { Alert, Box, Button, hairline, Logo, size } from '@kerbside/ui';
import { House } from 'lucide-react';
import { type ReactNode, useContext } from 'react';
import { useTranslation } from 'react-i18next';
import { useMatch } from 'react-router-dom';
import { CatalogueContext } from '../remotes/catalogue';
import { MarkupIcon, NAVIGATION_ICON_SIZE, NavigationLink } from './navigation-link';
import { type MenuLink, useMenu } from './use-menu';

interface NavigationProps {
  isCollapsed: boolean;
  footer?: ReactNode;
}

const list = { display: 'grid', gap: '2px', m: 0, p: 0, listStyle: 'none' };

interface MenuLinksProps {
  entries: MenuLink[];
  isCollapsed: boolean;
  isNested?: boolean;
}

/** Only the current entry shows its children. */
function MenuLinks({ entries, isCollapsed, isNested }: MenuLinksProps) {
  return entries.map(({ id, iconMarkup, children, isCurrent, ...link }) => (
    <NavigationLink
      key={id}
      {...link}
      icon={(isCollapsed || !isNested) && <MarkupIcon markup={iconMarkup} />}
      isCurrent={isCurrent && !children.some((child) => child.isCurrent)}
      isCollapsed={isCollapsed}
      isNested={isNested}
    >
      {isCurrent && children.length > 0 && (
        <Box
          component="ul"
          sx={[
            { ...list, my: 0.5 },
            isCollapsed ? { pb: 0.5, borderBottom: hairline } : { ml: 2.5, pl: 1, borderLeft: hairline },
          ]}
        >
          <MenuLinks entries={children} isCollapsed={isCollapsed} isNested />
        </Box>
      )}
    </NavigationLink>
  ));
}

export function Navigation({ isCollapsed, footer }: NavigationProps) {
  const { t } = useTranslation('shell');
  const { hasFailed, reload } = useContext(CatalogueContext);
  const menu = useMenu();
  const isHome = useMatch(links.home()) !== null;
  return (
    <Box
      component="nav"
      aria-label={t('frame.navigation')}
      sx={{ display: 'flex', flexDirection: 'column', minHeight: '100%', px: 1, pb: 1 }}
    >
      <Box sx={{ display: 'flex', alignItems: 'center', flexShrink: 0, height: size.topBar, px: 1 }}>
        <Logo markOnly={isCollapsed} />
      </Box>
      <Box component="ul" sx={{ ...list, mt: 1 }}>
        <NavigationLink
          to={links.home()}
          label={t('home.title')}
          icon={<House aria-hidden size={NAVIGATION_ICON_SIZE} />}
          isCurrent={isHome}
          isCollapsed={isCollapsed}
        />
        <MenuLinks entries={menu} isCollapsed={isCollapsed} />
      </Box>
      {hasFailed && !isCollapsed && (
        <Alert severity="warning" sx={{ mt: 1 }}>
          {t('remotes.noMenu')}
          <Button onClick={reload} sx={{ display: 'flex', mt: 1 }}>
            {t('ui:failed.retry')}
          </Button>
        </Alert>
      )}
      <Box sx={{ mt: 'auto', px: 0.5 }}>{footer}</Box>
    </Box>
  );
}
