import { isCalendarDate } from '@kerbside/domain/dates/calendar-date';
import { JOB_TYPES } from '@kerbside/domain/jobs/job-status';
import { links, useDateFormats, useToday, useUrlState } from '@kerbside/platform';
import {
  Box,
  DateStepper,
  hairline,
  PageHeader,
  Paper,
  pageGutter,
  SegmentedControl,
  Typography,
} from '@kerbside/ui';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import { RecentImports } from './recent-imports';
import { useImportSteps } from './use-import-steps';

const TYPES = ['Job', ...JOB_TYPES] as const;

export function ImportPage() {
  const { t } = useTranslation('mf-jobs');
  const formats = useDateFormats();
  const navigate = useNavigate();
  const today = useToday();
  const { read, change } = useUrlState<'date' | 'type'>();
  const asked = read('date') ?? '';
  const date = isCalendarDate(asked) ? asked : today;
  const type = TYPES.find((each) => each === read('type')) ?? 'Job';
  const showDate = (day: string) => void navigate(links.day(day));
  const { body, actions, isNew, onSubmit } = useImportSteps({ date, type, onShowDate: showDate });

  return (
    <Box sx={{ pb: 3 }}>
      <PageHeader title={t('import.page.title')}>
        {isNew && (
          <>
            <DateStepper date={date} today={today} onChange={(day) => change({ date: day })} />
            <SegmentedControl
              label={t('import.page.type')}
              value={type}
              options={TYPES.map((value) => ({ value, label: t(`import.page.types.${value}`) }))}
              onChange={(value) => change({ type: value === 'Job' ? null : value })}
            />
          </>
        )}
      </PageHeader>
      <Box
        sx={{
          display: 'grid',
          gridTemplateColumns: { xs: 'minmax(0, 1fr)', lg: 'minmax(0, 760px) minmax(320px, 460px)' },
          alignItems: 'start',
          gap: 3,
          px: pageGutter,
        }}
      >
        <Paper
          component="form"
          variant="outlined"
          noValidate
          onSubmit={(event) => {
            event.preventDefault();
            onSubmit?.();
          }}
        >
          <Typography variant="h2" sx={{ px: { xs: 2, sm: 3 }, py: 1.5, borderBottom: hairline }}>
            {t(`import.title.${type}`, { date: formats.date(date) })}
          </Typography>
          <Box sx={{ px: { xs: 2, sm: 3 }, py: 2.5 }}>{body}</Box>
          <Box
            sx={{
              display: 'flex',
              flexWrap: 'wrap',
              justifyContent: 'end',
              gap: 1,
              px: { xs: 2, sm: 3 },
              py: 1.5,
              borderTop: hairline,
            }}
          >
            {actions}
          </Box>
        </Paper>
        <RecentImports date={date} onShowDate={showDate} />
      </Box>
    </Box>
  );
}
