import { links } from '@kerbside/platform';
import { Alert, Box, Button, Logo, size } from '@kerbside/ui';
import { House } from 'lucide-react';
import { type ReactNode, useContext } from 'react';
import { useTranslation } from 'react-i18next';
import { useMatch } from 'react-router-dom';
import { CatalogueContext } from '../remotes/catalogue';
import { MarkupIcon, NAVIGATION_ICON_SIZE, NavigationLink } from './navigation-link';
import { useMenu } from './use-menu';

interface NavigationProps {
  isCollapsed: boolean;
  footer?: ReactNode;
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
      sx={{ display: 'flex', flexDirection: 'column', height: '100%', px: 1, pb: 1 }}
    >
      <Box sx={{ display: 'flex', alignItems: 'center', flexShrink: 0, height: size.topBar, px: 1 }}>
        <Logo markOnly={isCollapsed} />
      </Box>
      <Box component="ul" sx={{ display: 'grid', gap: '2px', m: 0, mt: 1, p: 0, listStyle: 'none' }}>
        <NavigationLink
          to={links.home()}
          label={t('home.title')}
          icon={<House aria-hidden size={NAVIGATION_ICON_SIZE} />}
          isCurrent={isHome}
          isCollapsed={isCollapsed}
        />
        {menu.map(({ id, iconMarkup, ...link }) => (
          <NavigationLink
            key={id}
            {...link}
            icon={<MarkupIcon markup={iconMarkup} />}
            isCollapsed={isCollapsed}
          />
        ))}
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
