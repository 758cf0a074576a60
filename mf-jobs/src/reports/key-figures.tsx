import type { FigureName, Figures } from '@kerbside/domain/reports/figures';
import { color, focusRing, Skeleton, styled } from '@kerbside/ui';
import { useTranslation } from 'react-i18next';
import { FigureLink } from './figure-link';
import { useCellAddress } from './use-cell-address';
import { useReportWords } from './use-report-words';

const List = styled('dl')(({ theme }) => ({
  display: 'flex',
  flexWrap: 'wrap',
  gap: '12px 48px',
  margin: 0,
  '& dt': { ...theme.typography.body2, color: color.textSecondary },
  '& dd': { ...theme.typography.figure, margin: 0 },
  '& a': {
    color: 'inherit',
    textDecoration: 'none',
    '&:hover': { color: color.accent, textDecoration: 'underline' },
    '&:focus-visible': focusRing,
  },
  [theme.breakpoints.down('sm')]: { columnGap: 24, '& dd': theme.typography.h1 },
}));

/** The first section's totals, which are undefined while they load. */
export function KeyFigures({
  figures,
  total,
}: {
  figures: readonly FigureName[];
  total: Figures | undefined;
}) {
  const { t } = useTranslation('mf-jobs');
  const words = useReportWords();
  const { linkTo } = useCellAddress();

  function value(figure: FigureName) {
    if (!total) return <Skeleton width={72} />;
    const text = words.value(figure, total[figure]);
    const label = `${text}: ${words.figure(figure)}`;
    return (
      <FigureLink
        figure={figure}
        value={total[figure]}
        text={text}
        label={label}
        to={linkTo({ section: 0, figure })}
      />
    );
  }

  return (
    <section aria-label={t('reports.keyFigures')}>
      <List>
        {figures
          .filter((figure) => !total || figure in total)
          .map((figure) => (
            <div key={figure}>
              <dt>{words.figure(figure)}</dt>
              <dd>{value(figure)}</dd>
            </div>
          ))}
      </List>
    </section>
  );
}
