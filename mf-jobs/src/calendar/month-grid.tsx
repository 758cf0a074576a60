import { addDays } from '@kerbside/domain/dates/calendar-date';
import { isWorkingDay } from '@kerbside/domain/dates/working-days';
import { links, useProfile, useToday } from '@kerbside/platform';
import { color, hairline, readersLocale, styled } from '@kerbside/ui';
import type { KeyboardEvent } from 'react';
import { useTranslation } from 'react-i18next';
import type { JobTally } from '../generated/endpoints';
import { CalendarDay } from './calendar-day';
import { monthOf } from './month';

const DAYS_BY_KEY: Partial<Record<string, number>> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  ArrowUp: -7,
  ArrowDown: 7,
};

const Grid = styled('table')(({ theme }) => ({
  display: 'flex',
  flexDirection: 'column',
  flex: '1 0 auto',
  borderTop: hairline,
  '& tbody': { display: 'grid', flex: 1, gridAutoRows: '1fr' },
  '& tr': { display: 'grid', gridTemplateColumns: 'repeat(7, minmax(0, 1fr))' },
  '& th': {
    ...theme.typography.caption,
    padding: 8,
    fontWeight: 500,
    textAlign: 'left',
    color: color.textSecondary,
  },
  '& td': { display: 'grid', minHeight: 72, padding: 0, borderTop: hairline },
  '& td + td': { borderLeft: hairline },
  [theme.breakpoints.down('md')]: { flex: 'none', borderBottom: hairline, '& th': { textAlign: 'center' } },
}));

interface MonthGridProps {
  label: string;
  month: string;
  weeks: string[][];
  /** Undefined while they load. */
  tallies: JobTally[] | undefined;
  /** The filter that a day opens with. */
  vehicleId: string | undefined;
}

function moveFocus(event: KeyboardEvent<HTMLElement>) {
  const days = DAYS_BY_KEY[event.key];
  const from = event.target instanceof HTMLElement ? event.target.dataset.date : undefined;
  if (!days || !from || event.altKey) return;
  event.preventDefault();
  event.currentTarget.querySelector<HTMLElement>(`[data-date="${addDays(from, days)}"]`)?.focus();
}

export function MonthGrid({ label, month, weeks, tallies, vehicleId }: MonthGridProps) {
  const locale = readersLocale(useTranslation().i18n.language);
  const today = useToday();
  const { non_working_weekdays: weekdays, non_working_dates: dates } = useProfile().current_organization;
  const tabStop = monthOf(today) === month ? today : `${month}-01`;

  return (
    <Grid role="grid" aria-label={label} aria-busy={!tallies} onKeyDown={moveFocus}>
      <thead>
        <tr>
          {weeks[0]?.map((date) => (
            <th key={date} scope="col">
              {new Date(date).toLocaleDateString(locale, { timeZone: 'UTC', weekday: 'short' })}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {weeks.map((week) => (
          <tr key={week[0]}>
            {week.map((date) => (
              <td key={date}>
                <CalendarDay
                  date={date}
                  to={links.day(date, { vehicle: vehicleId })}
                  tally={tallies?.find(({ key }) => key === date)}
                  isToday={date === today}
                  isOutside={monthOf(date) !== month}
                  isClosed={!isWorkingDay(date, { weekdays, dates })}
                  isTabStop={date === tabStop}
                />
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </Grid>
  );
}
