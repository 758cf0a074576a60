import Box, { type BoxProps } from '@mui/material/Box';
import { CircleAlert, CircleCheck, Info, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { color, radius } from '../theme/tokens';

const looks = {
  info: { Icon: Info, tone: color.status.underWay },
  success: { Icon: CircleCheck, tone: color.status.completed },
  warning: { Icon: TriangleAlert, tone: color.status.late },
  error: { Icon: CircleAlert, tone: color.status.failed },
};

interface AlertProps {
  severity: keyof typeof looks;
  action?: ReactNode;
  children: ReactNode;
  sx?: BoxProps['sx'];
}

/** A message that stays in the page, such as why a form was refused. */
export function Alert({ severity, action, children, sx }: AlertProps) {
  const { Icon, tone } = looks[severity];
  const styles = {
    display: 'flex',
    alignItems: 'center',
    gap: 1,
    px: 1.5,
    py: 1,
    typography: 'body2',
    borderRadius: radius.control,
    color: tone.text,
    backgroundColor: tone.background,
  };
  return (
    <Box
      role={severity === 'error' || severity === 'warning' ? 'alert' : 'status'}
      sx={[styles, ...(Array.isArray(sx) ? sx : [sx])]}
    >
      <Box sx={{ display: 'flex', flex: 1, gap: 1, minWidth: 0 }}>
        <Icon aria-hidden size={16} style={{ flexShrink: 0, height: '1lh' }} />
        <Box sx={{ minWidth: 0, overflowWrap: 'anywhere' }}>{children}</Box>
      </Box>
      {action}
    </Box>
  );
}
