import { useDateFormats, useProfile } from '@kerbside/platform';
import { Box, color, fontFamily, hairline, styled, Typography } from '@kerbside/ui';
import { useTranslation } from 'react-i18next';
import type { CashStatement } from '../generated/endpoints';
import { useMoney } from './use-money';

const FIGURES = ['due', 'cash', 'card', 'difference'] as const;

const Table = styled('table')(({ theme }) => ({
  ...theme.typography.body2,
  width: '100%',
  borderCollapse: 'collapse',
  '& tr': { breakInside: 'avoid' },
  '& th, & td': { padding: '7px 8px', borderBottom: hairline, textAlign: 'left', whiteSpace: 'nowrap' },
  '& tr > :first-of-type': { paddingLeft: 0 },
  '& thead th': { color: color.textSecondary, fontWeight: 500 },
  '& .figure': { paddingRight: 0, paddingLeft: 16, textAlign: 'right' },
  '& .wraps': { minWidth: 100, whiteSpace: 'normal', overflowWrap: 'anywhere' },
  // As a footer group it would repeat on every printed page.
  '& tfoot': { display: 'table-row-group', '& th, & td': { borderBottom: 0, fontWeight: 600 } },
}));

interface StatementSheetProps {
  statement: CashStatement;
  from: string;
  to: string;
}

export function StatementSheet({ statement: { group_name, lines, total }, from, to }: StatementSheetProps) {
  const { t } = useTranslation('mf-jobs');
  const dates = useDateFormats();
  const money = useMoney();
  const { name: organisation } = useProfile().current_organization;
  const figures = FIGURES.filter((name) => total[name] !== null);
  const cells = (of: Pick<typeof total, (typeof FIGURES)[number]>) =>
    figures.map((name) => (
      <td key={name} className="figure">
        {of[name] === 0 && of !== total ? '' : money.text(of[name])}
      </td>
    ));

  return (
    <Box component="article" sx={{ maxWidth: 880, mx: 'auto' }}>
      <Box sx={{ display: 'flex', flexWrap: 'wrap', justifyContent: 'space-between', gap: 2, mb: 3 }}>
        <div>
          <Typography variant="h1" component="h2" sx={{ overflowWrap: 'anywhere' }}>
            {group_name ? t('cash.statement.for', { name: group_name }) : t('cash.statement.heading')}
          </Typography>
          <Typography sx={{ color: color.textSecondary }}>
            {t('cash.statement.period', { organisation, from: dates.date(from), to: dates.date(to) })}
          </Typography>
        </div>
        {total.taken !== null && (
          <Box sx={{ textAlign: { sm: 'right' } }}>
            <Typography sx={{ color: color.textSecondary }}>{t('cash.statement.taken')}</Typography>
            <Typography variant="figure">{money.text(total.taken)}</Typography>
          </Box>
        )}
      </Box>
      <Table aria-label={t('cash.statement.heading')}>
        <thead>
          <tr>
            <th>{t('cash.columns.date')}</th>
            <th>{t('cash.columns.job')}</th>
            <th>{t('domain:fields.deliver_to_collect_from')}</th>
            {figures.map((name) => (
              <th key={name} className="figure">
                {t(`cash.figures.${name}`)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {lines.map((line) => (
            <tr key={`${line.job_id} ${line.date}`}>
              <td>{dates.date(line.date)}</td>
              <td className="wraps" style={{ fontFamily: fontFamily.mono }}>
                {line.do_number}
              </td>
              <td className="wraps">{line.recipient}</td>
              {cells(line)}
            </tr>
          ))}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row" colSpan={3}>
              {t('cash.statement.total', { count: lines.length })}
            </th>
            {cells(total)}
          </tr>
        </tfoot>
      </Table>
    </Box>
  );
}
