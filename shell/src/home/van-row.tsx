import { AppLink, links, useCanOpen } from '@kerbside/platform';
import { Box, color, latenessLook, radius, StatusChip, size, statusGroupLooks } from '@kerbside/ui';
import { useTranslation } from 'react-i18next';
import { type DayCounts, progressOf } from './day-counts';
import { StatusBar } from './status-bar';

export interface Van extends Pick<DayCounts, 'byStatus'> {
  id: string;
  name: string;
  /** Open jobs that are late or at risk. */
  late: number;
}

const row = {
  display: 'grid',
  gridTemplateColumns: { xs: 'minmax(0, 1fr) auto 64px', sm: '132px minmax(0, 1fr) 160px 64px' },
  gridTemplateAreas: { xs: '"name flags done" "bar bar bar"', sm: '"name bar flags done"' },
  alignItems: 'center',
  gap: '4px 12px',
  minHeight: size.row,
  mx: -1,
  px: 1,
  py: { xs: 1, sm: 0 },
  borderRadius: radius.control,
  typography: 'body2',
  color: color.text,
  textDecoration: 'none',
  '&[href]:hover': { backgroundColor: color.hover },
};

export function VanRow({ date, van: { id, name, byStatus, late } }: { date: string; van: Van }) {
  const { t } = useTranslation('shell', { keyPrefix: 'home.vans' });
  const to = links.day(date, { vehicle: id });
  const link = useCanOpen(to) ? { component: AppLink, to } : {};
  return (
    <Box {...link} sx={row}>
      <Box
        title={name}
        sx={{
          gridArea: 'name',
          fontWeight: 500,
          overflow: 'hidden',
          textOverflow: 'ellipsis',
          whiteSpace: 'nowrap',
        }}
      >
        {name}
      </Box>{' '}
      <Box sx={{ gridArea: 'bar' }}>
        <StatusBar byStatus={byStatus} />
      </Box>
      <Box sx={{ gridArea: 'flags', display: 'flex', justifyContent: 'flex-end', gap: 0.5 }}>
        {late > 0 && <StatusChip {...latenessLook} label={t('late', { count: late })} />}{' '}
        {byStatus.failed > 0 && (
          <StatusChip {...statusGroupLooks.failed} label={t('failed', { count: byStatus.failed })} />
        )}
      </Box>{' '}
      <Box sx={{ gridArea: 'done', textAlign: 'right', whiteSpace: 'nowrap', color: color.textSecondary }}>
        {t('progress', progressOf(byStatus))}
      </Box>
    </Box>
  );
}
