import { lazyPart } from '@kerbside/platform';
import { Box, ButtonBase, color, hairline, radius, size, useHotkeys } from '@kerbside/ui';
import { Search } from 'lucide-react';
import { useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Key, PALETTE_KEY } from './key';
import { PaletteDialog } from './palette-dialog';

const KeyList = lazyPart(async () => (await import('./key-list')).KeyList);

const button = {
  flexShrink: 0,
  gap: 1,
  height: size.control,
  minWidth: size.control,
  ml: 0.5,
  px: { md: 1 },
  border: { md: hairline },
  borderRadius: radius.control,
  typography: 'body2',
  color: color.textSecondary,
  '&:hover': { bgcolor: color.hover },
} as const;

/** Opens the command palette, as Ctrl/Cmd+K does from anywhere. `?` lists the keys. */
export function PaletteButton() {
  const { t } = useTranslation('shell');
  const [shown, show] = useState<'palette' | 'keys'>();
  const close = () => show(undefined);

  useHotkeys({ '?': () => show('keys') });
  useEffect(() => {
    function toggle(event: KeyboardEvent) {
      if (event.key !== 'k' || !(event.ctrlKey || event.metaKey) || event.altKey) return;
      event.preventDefault();
      show((now) => (now === 'palette' ? undefined : 'palette'));
    }
    document.addEventListener('keydown', toggle);
    return () => document.removeEventListener('keydown', toggle);
  }, []);

  return (
    <>
      <ButtonBase
        aria-label={t('palette.title')}
        aria-haspopup="dialog"
        aria-keyshortcuts="Control+K Meta+K"
        onClick={() => show('palette')}
        sx={button}
      >
        <Search aria-hidden size={16} />
        <Box component="span" sx={{ display: { xs: 'none', md: 'flex' }, alignItems: 'center', gap: 3 }}>
          {t('palette.title')}
          <Key aria-hidden>{PALETTE_KEY}</Key>
        </Box>
      </ButtonBase>
      {shown === 'palette' && <PaletteDialog onClose={close} onShowKeys={() => show('keys')} />}
      {shown === 'keys' && <KeyList onClose={close} />}
    </>
  );
}
