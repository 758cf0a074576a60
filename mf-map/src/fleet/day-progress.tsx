import { color, styled } from '@kerbside/ui';
import { useTranslation } from 'react-i18next';
import type { Vehicle } from './use-fleet';

const Track = styled('span')({
  display: 'inline-flex',
  width: 48,
  height: 4,
  marginRight: 8,
  borderRadius: 2,
  overflow: 'hidden',
  verticalAlign: 'middle',
  backgroundColor: color.divider,
  '& span': { backgroundColor: color.accent },
});

export function DayProgress({ progress: { finished, total } }: Pick<Vehicle, 'progress'>) {
  const { t } = useTranslation('mf-map');
  if (total === 0) return <span style={{ color: color.textSecondary }}>{t('fleet.noJobs')}</span>;
  return (
    <span>
      <Track aria-hidden>
        <span style={{ width: `${(100 * finished) / total}%` }} />
      </Track>
      {t('fleet.progress', { finished, total })}
    </span>
  );
}
