import { WITH_THE_CLOCK } from '@kerbside/domain/job-views/desk-limits';
import { errorMessage, usePageTitle, useToday, useUrlState } from '@kerbside/platform';
import {
  Box,
  Button,
  color,
  FailedState,
  hairline,
  IconButton,
  PageHeader,
  radius,
  readersLocale,
  Skeleton,
  Typography,
  useHotkeys,
  useKeyHelp,
} from '@kerbside/ui';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { useTallyJobsQuery } from '../generated/endpoints';
import { VehicleFilter } from '../job/filters/vehicle-filter';
import { addMonths, firstWeekdayOf, isMonth, monthOf, weeksOf } from './month';
import { MonthGrid } from './month-grid';

const stepper = {
  display: 'flex',
  alignItems: 'center',
  border: hairline,
  borderRadius: radius.control,
  '& button': { width: 30, height: 30 },
} as const;

/** A month of days, each with its counts and leading to its jobs. */
export function CalendarPage() {
  const { t, i18n } = useTranslation('mf-jobs');
  const locale = readersLocale(i18n.language);
  const { read, change } = useUrlState<'month' | 'vehicle'>();
  const thisMonth = monthOf(useToday());
  const asked = read('month') ?? '';
  const month = isMonth(asked) ? asked : thisMonth;
  const vehicleId = read('vehicle') ?? undefined;

  const name = new Date(`${month}-01`).toLocaleDateString(locale, {
    timeZone: 'UTC',
    month: 'long',
    year: 'numeric',
  });
  usePageTitle(name);

  const weeks = weeksOf(month, firstWeekdayOf(locale));
  const dates = { from: weeks[0]?.[0], to: weeks.at(-1)?.at(-1) };
  const { currentData, error, refetch } = useTallyJobsQuery(
    { groupBy: 'date', body: { data: { dates, vehicle_id: vehicleId } } },
    WITH_THE_CLOCK,
  );
  const count = currentData?.data.reduce(
    (sum, { key, total }) => sum + (key?.startsWith(month) ? total : 0),
    0,
  );

  const step = (months: number) => () => change({ month: addMonths(month, months) });
  const showThisMonth = () => change({ month: null });
  useHotkeys({ '[': step(-1), ']': step(1), t: showThisMonth });
  useKeyHelp(() => [
    { keys: ['['], label: t('calendar.previous') },
    { keys: [']'], label: t('calendar.next') },
    { keys: ['T'], label: t('calendar.thisMonth') },
    { keys: ['←', '→', '↑', '↓'], label: t('calendar.moveKeys') },
  ]);

  return (
    <>
      <PageHeader
        title={t('titles.calendar')}
        actions={
          <>
            <Typography
              role="status"
              variant="body2"
              sx={{ mr: { xs: 'auto', sm: 1 }, color: color.textSecondary }}
            >
              {count === undefined ? !error && <Skeleton width={120} /> : t('calendar.total', { count })}
            </Typography>
            <VehicleFilter vehicleId={vehicleId} onChange={(vehicle) => change({ vehicle })} />
          </>
        }
      >
        <Box sx={{ display: 'flex', gap: 1 }}>
          <Box sx={stepper}>
            <IconButton aria-label={t('calendar.previous')} onClick={step(-1)}>
              <ChevronLeft />
            </IconButton>
            <Typography variant="subtitle2" component="span" sx={{ minWidth: 128, textAlign: 'center' }}>
              {name}
            </Typography>
            <IconButton aria-label={t('calendar.next')} onClick={step(1)}>
              <ChevronRight />
            </IconButton>
          </Box>
          {month !== thisMonth && <Button onClick={showThisMonth}>{t('calendar.thisMonth')}</Button>}
        </Box>
      </PageHeader>
      {error ? (
        <FailedState title={t('calendar.notLoaded')} description={errorMessage(error)} onRetry={refetch} />
      ) : (
        <MonthGrid
          label={name}
          month={month}
          weeks={weeks}
          tallies={currentData?.data}
          vehicleId={vehicleId}
        />
      )}
    </>
  );
}
