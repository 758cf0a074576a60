// By the package's name, so that a remote that bundles this file still gets the shell's copies.
import { AppLink, type AppPath, errorMessage, useCanOpen } from '@kerbside/platform';
import { Box, color, hairline, radius, Skeleton, type StatusLook, styled, Typography } from '@kerbside/ui';
import { useTranslation } from 'react-i18next';

export interface HomeCardProps extends Omit<StatusLook, 'label'> {
  title: string;
  /** How many things wait for someone. At 0 the card goes quiet; leave it out while that is not known. */
  count: number | undefined;
  /** Shown in place of the count, such as a sum of money. */
  figure?: string;
  /** One line: what is waiting, or that nothing is. */
  detail: string;
  /** Where it is dealt with. */
  to: AppPath;
  /** The failure of the request for the count. */
  error?: unknown;
}

const Badge = styled('span')({
  display: 'grid',
  placeItems: 'center',
  flex: 'none',
  width: 32,
  height: 32,
  borderRadius: radius.control,
});

const card = {
  display: 'flex',
  alignItems: 'center',
  gap: 1.5,
  minHeight: 56,
  px: 1.5,
  py: 1,
  border: hairline,
  borderRadius: radius.dialog,
  color: color.text,
  backgroundColor: color.surface,
  textDecoration: 'none',
  '&[href]:hover': { backgroundColor: color.hover },
};

const quiet = { text: color.textSecondary, background: color.canvas };

/** A fill of the slot `home-card`. It keeps its place at 0, so that a live change moves nothing under the pointer. */
export function HomeCard({ title, icon: Icon, tone, count, figure, detail, to, error }: HomeCardProps) {
  const { language } = useTranslation().i18n;
  const link = useCanOpen(to) ? { component: AppLink, to } : {};
  const { text, background } = count && !error ? color.status[tone] : quiet;
  const isKnown = count !== undefined && !error;
  return (
    <Box {...link} sx={card}>
      <Badge style={{ color: text, backgroundColor: background }}>
        <Icon aria-hidden size={16} />
      </Badge>
      <Box sx={{ flex: 1, minWidth: 0 }}>
        <Typography variant="subtitle2" component="div">
          {title}
        </Typography>{' '}
        <Typography variant="caption" component="div" sx={{ color: color.textSecondary }}>
          {error ? errorMessage(error) : isKnown ? detail : <Skeleton width={160} />}
        </Typography>
      </Box>{' '}
      {isKnown && (
        <Typography variant="h1" component="span" style={{ color: text }}>
          {figure ?? count.toLocaleString(language)}
        </Typography>
      )}
    </Box>
  );
}
