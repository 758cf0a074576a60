import { skipToken } from '@kerbside/api';
import { readTypedDate } from '@kerbside/domain/dates/typed-date';
import { isClosed, JOB_STATUSES } from '@kerbside/domain/jobs/job-status';
import { useDateFormats, useJobFields, useProfile } from '@kerbside/platform';
import { Alert } from '@kerbside/ui';
import { useFormikContext } from 'formik';
import { useTranslation } from 'react-i18next';
import { useListJobsQuery } from '../generated/endpoints';
import { useFormSubject } from './form-mode';
import { type JobFormValues, typeOf } from './form-values';
import { usePausedValue } from './use-paused-value';

const OPEN_STATUSES = JOB_STATUSES.filter((status) => !isClosed(status)).join(',');
const MAX_DATES = 3;

/** Standing orders reuse a number, so one that is still open on another date is worth a word and no more. */
export function OpenElsewhereAlert() {
  const { t } = useTranslation('mf-jobs');
  const dates = useDateFormats();
  const { label } = useJobFields();
  const { date_format } = useProfile().current_organization;
  const { job } = useFormSubject();
  const { values } = useFormikContext<JobFormValues>();
  const type = typeOf(values);
  const typed = String(values.do_number).trim();
  const doNumber = usePausedValue(typed);
  const { currentData } = useListJobsQuery(
    doNumber
      ? { doNumber, type, status: OPEN_STATUSES, fields: 'date', sort: '-date', limit: MAX_DATES + 2 }
      : skipToken,
  );

  const date = readTypedDate(String(values.date), date_format);
  const others = currentData?.data.filter((other) => other.id !== job?.id && other.date !== date) ?? [];
  if (doNumber !== typed || others.length === 0) return null;
  const days = [...new Set(others.map((other) => dates.date(String(other.date))))].slice(0, MAX_DATES);
  return (
    <Alert severity="warning" sx={{ mt: 1.5 }}>
      {t('form.openElsewhere', { label: label('do_number', type), number: doNumber, dates: days })}
    </Alert>
  );
}
