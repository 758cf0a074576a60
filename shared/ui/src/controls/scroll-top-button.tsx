import IconButton from '@mui/material/IconButton';
import { ArrowUp } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { color } from '../theme/tokens';

interface ScrollTopButtonProps {
  /** `absolute` puts it in the corner of its parent, in place of the window's. */
  position?: 'fixed' | 'absolute';
  onClick(): void;
}

/** Show it once an area has scrolled further than `scrollToTopAfterPixels`. */
export function ScrollTopButton({ position = 'fixed', onClick }: ScrollTopButtonProps) {
  const { t } = useTranslation('ui');
  return (
    <IconButton
      aria-label={t('toTop')}
      onClick={onClick}
      sx={{
        position,
        right: 24,
        bottom: 24,
        zIndex: 4,
        width: 40,
        height: 40,
        border: `1px solid ${color.inputBorder}`,
        bgcolor: color.surface,
      }}
    >
      <ArrowUp />
    </IconButton>
  );
}
