import { STATUS_GROUPS } from '@kerbside/domain/jobs/job-status';
import { AppLink, errorMessage, links, useDateFormats } from '@kerbside/platform';
import { Box, Button, color, Paper, radius, Skeleton, size, Typography } from '@kerbside/ui';
import { ChevronRight } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { CountLink } from './count-link';
import { useDayCounts } from './day-counts';

const row = { alignItems: 'center', height: size.row, px: 1, mx: -1, borderRadius: radius.control };

/** What yesterday left behind, or what tomorrow still needs. */
export function NearbyDay({ title, date }: { title: string; date: string }) {
  const { t, i18n } = useTranslation('shell');
  const formats = useDateFormats();
  const { counts, error } = useDayCounts(date);
  const note = counts ? counts.total === 0 && t('home.nothingOnDay') : error && errorMessage(error);
  return (
    <Paper component="section" aria-label={title} sx={{ px: 2, py: 1.5, borderRadius: radius.dialog }}>
      <Box sx={{ display: 'flex', alignItems: 'baseline', gap: 1, mb: 0.5 }}>
        <Typography variant="h2">{title}</Typography>
        <Typography variant="body2" sx={{ flex: 1, color: color.textSecondary }}>
          {formats.date(date)}
        </Typography>
        <Button
          component={AppLink}
          to={links.day(date)}
          variant="text"
          endIcon={<ChevronRight />}
          sx={{ mr: -1 }}
        >
          {counts?.total ? t('home.jobs', { count: counts.total }) : t('home.open')}
        </Button>
      </Box>
      {!counts && !error && <Skeleton height={size.row} />}
      {note && (
        <Typography variant="body2" sx={{ py: 1, color: color.textSecondary }}>
          {note}
        </Typography>
      )}
      {counts &&
        STATUS_GROUPS.filter((group) => counts.byStatus[group] > 0).map((group) => (
          <CountLink key={group} date={date} group={group} sx={row}>
            <Typography variant="subtitle2" component="span">
              {counts.byStatus[group].toLocaleString(i18n.language)}
            </Typography>
          </CountLink>
        ))}
    </Paper>
  );
}
