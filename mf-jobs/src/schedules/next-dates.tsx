import { weekdayName } from '@kerbside/domain/dates/weekday-name';
import { weekdayOf } from '@kerbside/domain/dates/working-days';
import { AppLink, links, useDateFormats } from '@kerbside/platform';
import { Box, color, Link } from '@kerbside/ui';
import { useTranslation } from 'react-i18next';
import type { Schedule } from '../generated/endpoints';

const secondary = { color: color.textSecondary };

interface NextDatesProps {
  dates: Schedule['next_dates'];
  /** A date that has its jobs leads to them. */
  hasLinks?: boolean;
}

export function NextDates({ dates, hasLinks }: NextDatesProps) {
  const { t, i18n } = useTranslation('mf-jobs');
  const formats = useDateFormats();
  return (
    <Box
      component="ol"
      aria-label={t('schedules.nextDates')}
      sx={{ m: 0, p: 0, listStyle: 'none', typography: 'body2' }}
    >
      {dates.map(({ date, moved_from, is_made }) => (
        <Box
          component="li"
          key={date}
          sx={{ display: 'flex', alignItems: 'baseline', gap: 1, minHeight: 24 }}
        >
          <Box component="span" sx={{ ...secondary, minWidth: 32 }}>
            {weekdayName(weekdayOf(date), i18n.language)}
          </Box>
          {is_made && hasLinks ? (
            <Link component={AppLink} to={links.day(date)}>
              {formats.date(date)}
            </Link>
          ) : (
            <span>{formats.date(date)}</span>
          )}
          <Box component="span" sx={{ ...secondary, typography: 'caption' }}>
            {is_made
              ? t('schedules.made')
              : moved_from && t('schedules.movedFrom', { date: formats.date(moved_from) })}
          </Box>
        </Box>
      ))}
    </Box>
  );
}
