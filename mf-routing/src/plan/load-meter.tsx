import type { PlanRoute } from '@kerbside/domain/routing/plan';
import { color, radius, styled } from '@kerbside/ui';
import { useTranslation } from 'react-i18next';
import { fullestCapacity, useFigures } from './use-figures';

const Meter = styled('span')({
  display: 'inline-flex',
  alignItems: 'center',
  // Room for 100%, so that the bars of a list line up.
  justifyContent: 'space-between',
  minWidth: 68,
  flexShrink: 0,
  gap: 6,
  whiteSpace: 'nowrap',
  '& > span': {
    width: 28,
    height: 4,
    overflow: 'hidden',
    borderRadius: radius.chip,
    background: color.divider,
  },
  '& > span > span': { display: 'block', height: '100%', backgroundColor: 'currentColor' },
});

/** How full a vehicle is at its fullest. One with no capacity has nothing to show. */
export function LoadMeter({ route }: { route: PlanRoute }) {
  const { t } = useTranslation('mf-routing');
  const figures = useFigures();
  const use = fullestCapacity(route);
  if (!use) return null;
  const { unit, used, limit, share } = use;
  const label = t('figures.loadOf', { used: figures.number(used), limit: figures.amount(unit, limit) });
  return (
    <Meter
      role="img"
      aria-label={label}
      title={label}
      style={share > 1 ? { color: color.status.failed.text } : {}}
    >
      <span>
        <span style={{ width: `${Math.min(1, share) * 100}%` }} />
      </span>
      {Number.isFinite(share) ? figures.percent(share) : figures.amount(unit, used)}
    </Meter>
  );
}
