import { AppLink, errorMessage, links } from '@kerbside/platform';
import { Box, Button, color, Paper, radius, Skeleton, size, Typography } from '@kerbside/ui';
import { ChevronRight } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { useTallyJobsQuery } from '../generated/endpoints';
import { useRunningLate } from './running-late';
import { type Van, VanRow } from './van-row';

const MAX_VANS = 20;

/** By name. Of a fleet too large to show, those with the most late jobs. */
function chooseVans(vans: Van[], language: string): Van[] {
  const { compare } = new Intl.Collator(language, { numeric: true });
  const byName = (one: Van, other: Van) => compare(one.name, other.name);
  return vans
    .toSorted((one, other) => other.late - one.late || byName(one, other))
    .slice(0, MAX_VANS)
    .sort(byName);
}

/** How far each van has got with its day. */
export function VanProgress({ date }: { date: string }) {
  const { t, i18n } = useTranslation('shell', { keyPrefix: 'home.vans' });
  const { currentData, error } = useTallyJobsQuery({ groupBy: 'vehicle', body: { data: { date } } });
  const { byVehicle } = useRunningLate(date);
  const vans = currentData?.data.flatMap(({ key, name, statuses }) =>
    key && name ? [{ id: key, name, byStatus: statuses, late: byVehicle.get(key) ?? 0 }] : [],
  );
  const note = vans ? vans.length === 0 && t('none') : error && errorMessage(error);
  return (
    <Paper component="section" aria-label={t('title')} sx={{ px: 2, py: 1.5, borderRadius: radius.dialog }}>
      <Box sx={{ display: 'flex', alignItems: 'baseline', justifyContent: 'space-between', mb: 0.5 }}>
        <Typography variant="h2">{t('title')}</Typography>
        {vans && vans.length > 0 && (
          <Button
            component={AppLink}
            to={links.dayVehicles(date)}
            variant="text"
            endIcon={<ChevronRight />}
            sx={{ mr: -1 }}
          >
            {t(vans.length > MAX_VANS ? 'all' : 'count', { count: vans.length })}
          </Button>
        )}
      </Box>
      {!vans && !error && <Skeleton height={size.row} />}
      {note && (
        <Typography variant="body2" sx={{ py: 1, color: color.textSecondary }}>
          {note}
        </Typography>
      )}
      {vans && chooseVans(vans, i18n.language).map((van) => <VanRow key={van.id} date={date} van={van} />)}
    </Paper>
  );
}
