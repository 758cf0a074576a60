import { Box, color } from '@kerbside/ui';
import type { ReactNode } from 'react';

export const strong = (text: string) => <span style={{ fontWeight: 500 }}>{text}</span>;
export const quiet = (text: string) => <span style={{ color: color.textSecondary }}>{text}</span>;

/** What stands in for all of a row's columns on a phone. */
export function TwoLines({
  first,
  second,
  children,
}: {
  first: string;
  second: string;
  children?: ReactNode;
}) {
  return (
    <Box sx={{ display: 'flex', alignItems: 'center', gap: 1 }}>
      <Box sx={{ flex: 1, minWidth: 0, '& > div': { overflow: 'hidden', textOverflow: 'ellipsis' } }}>
        <div>{strong(first)}</div>
        <div>{quiet(second)}</div>
      </Box>
      {children}
    </Box>
  );
}
