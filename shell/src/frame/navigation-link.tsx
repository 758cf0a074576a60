import { color, radius, size, styled, Tooltip, visuallyHidden } from '@kerbside/ui';
import { Gem } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';

export const NAVIGATION_ICON_SIZE = 18;

const Row = styled(Link)(({ theme }) => ({
  ...theme.typography.subtitle1,
  display: 'flex',
  alignItems: 'center',
  gap: 10,
  height: size.row,
  padding: '0 11px',
  borderRadius: radius.control,
  color: color.textSecondary,
  textDecoration: 'none',
  whiteSpace: 'nowrap',
  '& > :first-of-type': { flexShrink: 0 },
  '&:hover': { color: color.text, backgroundColor: color.hover },
  '&[aria-current]': { color: color.accent, backgroundColor: color.selected },
  [theme.breakpoints.down('md')]: { height: size.touchTarget },
}));

interface NavigationLinkProps {
  to: string;
  label: string;
  icon: ReactNode;
  isCurrent: boolean;
  isCollapsed: boolean;
  isNested?: boolean;
  needsPlan?: boolean;
  children?: ReactNode;
}

const nested = { typography: 'body2', height: { md: size.control } };

export function NavigationLink({
  to,
  label,
  icon,
  isCurrent,
  isCollapsed,
  isNested,
  needsPlan,
  children,
}: NavigationLinkProps) {
  const { t } = useTranslation('shell');
  return (
    <li>
      <Tooltip title={isCollapsed ? label : ''} placement="right">
        <Row to={to} aria-current={isCurrent ? 'page' : undefined} sx={isNested ? nested : undefined}>
          {icon}
          <span style={isCollapsed ? visuallyHidden : { flex: 1 }}>{label}</span>
          {needsPlan && !isCollapsed && <Gem role="img" aria-label={t('frame.needsPlan')} size={14} />}
        </Row>
      </Tooltip>
      {children}
    </li>
  );
}

/** A mask takes the text's colour, and keeps a remote's markup out of the document. */
export function MarkupIcon({ markup }: { markup: string }) {
  const mask = `url("data:image/svg+xml,${encodeURIComponent(markup)}") center / contain no-repeat`;
  const box = { width: NAVIGATION_ICON_SIZE, height: NAVIGATION_ICON_SIZE };
  return <i aria-hidden style={{ ...box, mask, background: 'currentColor' }} />;
}
