import { Box, hairline, Typography } from '@kerbside/ui';
import { type ReactNode, useId } from 'react';

interface SectionFrameProps {
  title: string;
  /** Under the title. */
  action?: ReactNode;
  children: ReactNode;
}

export function SectionFrame({ title, action, children }: SectionFrameProps) {
  const titleId = useId();
  return (
    <Box
      role="group"
      aria-labelledby={titleId}
      sx={{
        display: 'grid',
        gridTemplateColumns: { xs: 'minmax(0, 1fr)', md: '120px minmax(0, 1fr)' },
        columnGap: 2,
        '& + &': { mt: 2, pt: 2, borderTop: hairline },
      }}
    >
      <Box
        sx={{
          display: { xs: 'flex', md: 'block' },
          justifyContent: 'space-between',
          alignItems: 'center',
          mb: { xs: 1, md: 0 },
        }}
      >
        <Typography id={titleId} variant="h3">
          {title}
        </Typography>
        {action}
      </Box>
      <div>{children}</div>
    </Box>
  );
}
