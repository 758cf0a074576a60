import type { StatusGroup } from '@kerbside/domain/jobs/job-status';
import { AppLink, links, useCanOpen } from '@kerbside/platform';
import { Box, color, statusGroupLooks } from '@kerbside/ui';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

interface CountLinkProps {
  date: string;
  group: StatusGroup;
  sx: object;
  /** The figure. */
  children: ReactNode;
}

/** A status and its count, leading to those jobs. Without a day view it is still worth reading. */
export function CountLink({ date, group, sx, children }: CountLinkProps) {
  const { t } = useTranslation('domain');
  const { icon: Icon, tone } = statusGroupLooks[group];
  const to = links.day(date, { status: group });
  const link = useCanOpen(to) ? { component: AppLink, to } : {};
  return (
    <Box {...link} sx={[plainLink, sx]}>
      <Box
        sx={{
          display: 'flex',
          alignItems: 'center',
          gap: 0.75,
          typography: 'body2',
          color: color.textSecondary,
        }}
      >
        <Icon
          aria-hidden
          size={14}
          strokeWidth={2.25}
          color={color.status[tone].text}
          style={{ flexShrink: 0 }}
        />
        {t(`statusGroups.${group}`)}
      </Box>{' '}
      {children}
    </Box>
  );
}

const plainLink = {
  display: 'flex',
  justifyContent: 'space-between',
  color: color.text,
  textDecoration: 'none',
  '&[href]:hover': { backgroundColor: color.hover },
  '&:focus-visible': { outlineOffset: -2 },
};
