import type { FigureName } from '@kerbside/domain/reports/figures';
import { color, focusRing, hairline, size, styled } from '@kerbside/ui';
import { ArrowDown, ArrowUp } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { To } from 'react-router-dom';
import { FigureLink } from './figure-link';
import type { ShownReport, ShownRow } from './shown-report';
import { useReportWords } from './use-report-words';

/** A month of days shows whole. */
const MOST_ROWS_IN_VIEW = 33;

const Frame = styled('div')(({ theme }) => ({
  ...theme.typography.body2,
  position: 'relative',
  maxHeight: `calc(var(--rows-in-view, ${MOST_ROWS_IN_VIEW}) * ${size.row}px + 1px)`,
  overflow: 'auto',
  scrollPaddingBlock: size.row,
  borderTop: hairline,
  '&:focus-visible': { outlineOffset: -2 },
  '& table': { width: '100%', borderSpacing: 0 },
  '& th, & td': {
    height: size.row,
    padding: '0 8px',
    borderBottom: hairline,
    backgroundColor: color.surface,
    textAlign: 'right',
    whiteSpace: 'nowrap',
    fontWeight: 'inherit',
    '&:last-child': { paddingRight: 16 },
  },
  '& th[data-name]': {
    position: 'sticky',
    left: 0,
    maxWidth: 'min(280px, 40vw)',
    paddingLeft: 16,
    overflow: 'hidden',
    textAlign: 'left',
    textOverflow: 'ellipsis',
  },
  '& thead': { ...theme.typography.caption, position: 'sticky', top: 0, zIndex: 1, fontWeight: 500 },
  '& thead th': { color: color.textSecondary, '&[aria-sort]': { color: color.text } },
  '& tfoot': { position: 'sticky', bottom: 0, fontWeight: 600, '& tr > *': { borderBottom: 0 } },
  '& tbody tr:hover > *': { backgroundColor: color.hover },
  '& button': {
    display: 'inline-flex',
    alignItems: 'center',
    gap: 4,
    height: 28,
    padding: 0,
    border: 0,
    font: 'inherit',
    color: 'inherit',
    background: 'none',
    cursor: 'pointer',
  },
  '& a': {
    display: 'inline-block',
    minWidth: 24,
    lineHeight: '28px',
    color: color.accent,
    textDecoration: 'none',
    '&:hover': { textDecoration: 'underline' },
    '&:focus-visible': focusRing,
  },
  '& [data-nothing]': { color: color.textSecondary },
}));

type Sort = { figure: FigureName; order: 'descending' | 'ascending' };

/** Largest first, then smallest first, then as the report has them. */
function nextSort(sort: Sort | undefined, figure: FigureName): Sort | undefined {
  if (sort?.figure !== figure) return { figure, order: 'descending' };
  return sort.order === 'descending' ? { figure, order: 'ascending' } : undefined;
}

function sortRows(rows: ShownRow[], sort: Sort | undefined): ShownRow[] {
  if (!sort) return rows;
  const sign = sort.order === 'ascending' ? 1 : -1;
  const rank = ({ figures: { [sort.figure]: value = null } }: ShownRow) =>
    value === null ? Number.MAX_VALUE : sign * value;
  return rows.toSorted((one, other) => rank(one) - rank(other));
}

interface ReportTableProps {
  shown: ShownReport;
  title: string;
  linkTo(figure: FigureName, row?: ShownRow): To;
}

export function ReportTable({
  shown: { by, figures, rows, total, isShare },
  title,
  linkTo,
}: ReportTableProps) {
  const { t } = useTranslation('mf-jobs');
  const words = useReportWords();
  const [sort, setSort] = useState<Sort>();
  const SortIcon = sort?.order === 'ascending' ? ArrowUp : ArrowDown;

  function line(row?: ShownRow) {
    const name = row?.label ?? t('reports.total');
    return (
      <tr key={JSON.stringify(row?.key)}>
        <th scope="row" data-name title={name}>
          {name}
        </th>
        {figures.map((figure) => {
          const value = (row?.figures ?? total)[figure];
          const text = words.value(figure, value, isShare(figure));
          const label = `${text}: ${words.figure(figure)}, ${name}`;
          return (
            <td key={figure}>
              <FigureLink figure={figure} value={value} text={text} label={label} to={linkTo(figure, row)} />
            </td>
          );
        })}
      </tr>
    );
  }

  return (
    <Frame tabIndex={0}>
      <table aria-label={title}>
        <thead>
          <tr>
            <th scope="col" data-name>
              {t(`reports.groupings.${by}.header`)}
            </th>
            {figures.map((figure) => (
              <th key={figure} scope="col" aria-sort={sort?.figure === figure ? sort.order : undefined}>
                <button type="button" onClick={() => setSort(nextSort(sort, figure))}>
                  {sort?.figure === figure && <SortIcon aria-hidden size={14} />}
                  {words.figure(figure)}
                </button>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>{sortRows(rows, sort).map(line)}</tbody>
        <tfoot>{line()}</tfoot>
      </table>
    </Frame>
  );
}
