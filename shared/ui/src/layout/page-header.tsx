import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';

interface PageHeaderProps {
  title: string;
  /** Beside the title, such as a date stepper or a count. */
  children?: ReactNode;
  /** At the far end, the filled button last. */
  actions?: ReactNode;
}

const row = { display: 'flex', flexWrap: 'wrap', alignItems: 'center' } as const;

/** Brings its own padding, which lines up with `pageGutter`. */
export function PageHeader({ title, children, actions }: PageHeaderProps) {
  return (
    <Box sx={{ ...row, columnGap: 2, rowGap: 1, px: pageGutter, py: 1.5 }}>
      <Typography variant="h1">{title}</Typography>
      {children}
      {actions && <Box sx={{ ...row, flex: '1 1 auto', justifyContent: 'end', gap: 1 }}>{actions}</Box>}
    </Box>
  );
}

/** A page's side padding, for `sx.px`. */
export const pageGutter = { xs: 2, md: 3 } as const;
