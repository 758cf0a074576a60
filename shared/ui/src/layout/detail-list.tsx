import { styled } from '@mui/material/styles';
import { Fragment, type ReactNode } from 'react';
import { color } from '../theme/tokens';

const List = styled('dl')(({ theme }) => ({
  ...theme.typography.body2,
  display: 'grid',
  gridTemplateColumns: '128px minmax(0, 1fr)',
  gap: '6px 12px',
  margin: 0,
  '& dt': { color: color.textSecondary },
  '& dd': { margin: 0, overflowWrap: 'anywhere', whiteSpace: 'pre-line' },
}));

export interface Detail {
  label: string;
  value: ReactNode;
}

/** Labels beside their values. Entries without a value are left out. */
export function DetailList({ details }: { details: readonly Detail[] }) {
  return (
    <List>
      {details
        .filter(({ value }) => value || value === 0)
        .map(({ label, value }) => (
          <Fragment key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </Fragment>
        ))}
    </List>
  );
}
