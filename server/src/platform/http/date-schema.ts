import { isCalendarDate } from '@kerbside/domain/dates/calendar-date';
import { z } from 'zod';
import { domainText } from '../messages';

export const dateSchema = z.string().refine(isCalendarDate, {
  error: ({ input }) =>
    domainText('domain:problems.not_a_date', {
      label: domainText('domain:fields.date'),
      value: String(input).slice(0, 40),
    }),
});
