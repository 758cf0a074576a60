import { FIGURE_UNITS } from '@kerbside/domain/reports/figures';
import { usePermission } from '@kerbside/platform';
import { Link, type To } from 'react-router-dom';
import type { Cell } from './use-cell-address';

interface FigureLinkProps {
  figure: Cell['figure'];
  value: number | null | undefined;
  text: string;
  /** Says, after the value, which figure it is. */
  label: string;
  to: To;
}

/** A figure, which leads to its jobs when it has any. */
export function FigureLink({ figure, value, text, label, to }: FigureLinkProps) {
  const hasJobs = Boolean(value) || (value === 0 && FIGURE_UNITS[figure] === 'duration');
  const canList = usePermission('jobs.view');
  if (!hasJobs || !canList) return <span data-nothing={!hasJobs || undefined}>{text}</span>;
  return (
    <Link to={to} aria-label={label}>
      {text}
    </Link>
  );
}
