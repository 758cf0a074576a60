import { useProfile } from '@kerbside/platform';
import { Box, Button, color, Divider, Menu, MenuItem, Typography } from '@kerbside/ui';
import { ChevronDown, LogOut } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useSignOut } from '../session/use-sign-out';

const avatar = {
  display: 'grid',
  placeItems: 'center',
  width: 24,
  height: 24,
  borderRadius: '50%',
  typography: 'caption',
  fontWeight: 600,
  color: color.accent,
  backgroundColor: color.selected,
};

export function AccountMenu() {
  const { t } = useTranslation('shell');
  const { name, email, role, current_organization: organisation } = useProfile();
  const [anchor, setAnchor] = useState<HTMLElement | null>(null);
  const signOut = useSignOut();
  return (
    <>
      <Button
        variant="text"
        color="inherit"
        aria-label={t('frame.account', { organisation: organisation.name })}
        aria-haspopup="menu"
        aria-expanded={anchor !== null}
        onClick={({ currentTarget }) => setAnchor(currentTarget)}
        sx={{ gap: 1, mr: -1 }}
      >
        <Box aria-hidden sx={avatar}>
          {Array.from(name.toLocaleUpperCase())[0]}
        </Box>
        <Typography
          component="span"
          variant="inherit"
          noWrap
          sx={{ display: { xs: 'none', sm: 'block' }, maxWidth: 200 }}
        >
          {organisation.name}
        </Typography>
        <ChevronDown aria-hidden color={color.textSecondary} />
      </Button>
      <Menu
        open={anchor !== null}
        anchorEl={anchor}
        onClose={() => setAnchor(null)}
        anchorOrigin={{ vertical: 'bottom', horizontal: 'right' }}
        transformOrigin={{ vertical: 'top', horizontal: 'right' }}
      >
        <Box component="li" role="none" sx={{ width: 240, px: 1, py: 0.75, overflowWrap: 'anywhere' }}>
          <Typography variant="subtitle2">{name}</Typography>
          <Typography variant="caption" component="div" sx={{ color: color.textSecondary }}>
            {!organisation.is_demo && <div>{email}</div>}
            {t('frame.roleAt', { role: t(`domain:roles.${role}`), organisation: organisation.name })}
          </Typography>
        </Box>
        <Divider component="li" sx={{ my: 0.5 }} />
        <MenuItem onClick={signOut}>
          <LogOut aria-hidden />
          {t(organisation.is_demo ? 'frame.leaveDemo' : 'frame.signOut')}
        </MenuItem>
      </Menu>
    </>
  );
}
