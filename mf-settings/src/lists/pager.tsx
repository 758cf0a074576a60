import { Box, color, hairline, IconButton, pageGutter, Typography } from '@kerbside/ui';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useTranslation } from 'react-i18next';

interface PagerProps {
  page: number;
  pageSize: number;
  total: number | undefined;
  onChange(page: number): void;
}

export const pageIn = (text: string | null) => Math.max(1, Math.floor(Number(text)) || 1);

/** Shows only when a list has more than one page. */
export function Pager({ page, pageSize, total = 0, onChange }: PagerProps) {
  const { t } = useTranslation('mf-settings');
  const last = Math.max(1, Math.ceil(total / pageSize));
  if (last === 1 && page === 1) return null;
  return (
    <Box
      sx={{
        display: 'flex',
        alignItems: 'center',
        justifyContent: 'end',
        gap: 1,
        px: pageGutter,
        py: 0.5,
        borderTop: hairline,
      }}
    >
      <Typography variant="body2" sx={{ color: color.textSecondary }}>
        {t('lists.page', { page, last })}
      </Typography>
      <IconButton
        aria-label={t('lists.previous')}
        disabled={page === 1}
        onClick={() => onChange(Math.min(page - 1, last))}
      >
        <ChevronLeft />
      </IconButton>
      <IconButton aria-label={t('lists.next')} disabled={page >= last} onClick={() => onChange(page + 1)}>
        <ChevronRight />
      </IconButton>
    </Box>
  );
}
