import { Box, Button, color, pageGutter, StatusChip, Typography } from '@kerbside/ui';
import { Check, CircleDashed, TriangleAlert } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { VehicleCheckOverview } from '../generated/endpoints';

const SHOWN_AT_FIRST = 8;

const strip = { display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 1 } as const;

/** Who has not checked today. Those with jobs come first, as they are the ones to call. */
export function TodayStrip({ vans }: { vans: VehicleCheckOverview['today'] }) {
  const { t } = useTranslation('mf-vehicle-check', { keyPrefix: 'today' });
  const [showsAll, setShowsAll] = useState(false);
  if (vans.length === 0) return null;
  const waiting = vans
    .filter(({ is_checked }) => !is_checked)
    .sort((a, b) => Number(b.has_jobs) - Number(a.has_jobs));
  const shown = showsAll ? waiting : waiting.slice(0, SHOWN_AT_FIRST);

  return (
    <Box
      component="section"
      aria-label={t('title')}
      sx={{ ...strip, px: pageGutter, pt: 1.5, maxHeight: '30%', flex: 'none', overflowY: 'auto' }}
    >
      <Typography variant="subtitle2" component="h2" sx={{ mr: 1 }}>
        {t('checked', { done: vans.length - waiting.length, count: vans.length })}
      </Typography>
      {waiting.length === 0 ? (
        <StatusChip tone="completed" icon={Check} label={t('everyone')} />
      ) : (
        <Typography variant="body2" sx={{ color: color.textSecondary }}>
          {t('notChecked')}
        </Typography>
      )}
      {shown.map(({ vehicle_id, vehicle_name: name, has_jobs }) => (
        <StatusChip
          key={vehicle_id}
          tone={has_jobs ? 'late' : 'unassigned'}
          icon={has_jobs ? TriangleAlert : CircleDashed}
          label={has_jobs ? name : t('idle', { name })}
        />
      ))}
      {waiting.length > SHOWN_AT_FIRST && (
        <Button variant="text" onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? t('fewer') : t('more', { count: waiting.length - shown.length })}
        </Button>
      )}
    </Box>
  );
}
