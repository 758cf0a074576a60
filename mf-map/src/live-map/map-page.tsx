import { STATUS_GROUPS } from '@kerbside/domain/jobs/job-status';
import type { MapHandle } from '@kerbside/map';
import { AppLink, links, useToday } from '@kerbside/platform';
import {
  Alert,
  Box,
  Button,
  DateStepper,
  hairline,
  PageHeader,
  pageGutter,
  StatusCounts,
  statusGroupLooks,
  useMediaQuery,
} from '@kerbside/ui';
import { List } from 'lucide-react';
import { useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { DayMap } from './day-map';
import { groupOf } from './map-jobs';
import { SelectionSummary } from './selection-summary';
import { SideList } from './side-list';
import { SUMMARY_PIXELS } from './summary-card';
import { useMapAddress } from './use-map-address';
import { useMapDay } from './use-map-day';

export function MapPage() {
  const { t } = useTranslation('mf-map');
  const today = useToday();
  const address = useMapAddress();
  const day = useMapDay(address);
  const map = useRef<MapHandle>(null);
  const [hoveredId, onHover] = useState<string | null>(null);
  const { date, status, change } = address;
  const coveredLeft = useMediaQuery((theme) => theme.breakpoints.up('lg')) ? SUMMARY_PIXELS : 0;
  const shared = { address, day, hoveredId, onHover };

  const counts = STATUS_GROUPS.map((key) => ({
    key,
    ...statusGroupLooks[key],
    label: t(`domain:statusGroups.${key}`),
    count: day.counted?.filter((job) => groupOf(job) === key).length,
  }));
  const failed = [day.jobsQuery, day.fleetQuery].filter(({ isError }) => isError);

  return (
    <>
      <PageHeader
        title={t('menu.map')}
        actions={
          <Button
            component={AppLink}
            to={links.day(date, { status: status ?? undefined })}
            startIcon={<List />}
            sx={{ display: { xs: 'none', md: 'inline-flex' } }}
          >
            {t('map.openDay')}
          </Button>
        }
      >
        <DateStepper date={date} today={today} onChange={(next) => change({ date: next, job: null })} />
      </PageHeader>
      <Box sx={{ px: pageGutter, pb: 1.5, borderBottom: hairline }}>
        <StatusCounts
          counts={counts}
          total={day.counted?.length}
          selected={status}
          onSelect={(next) => change({ status: next })}
        />
        {day.dayJobs && failed.length > 0 && (
          <Alert
            severity="warning"
            action={
              <Button onClick={() => failed.map(({ refetch }) => refetch())}>{t('ui:failed.retry')}</Button>
            }
            sx={{ mt: 1 }}
          >
            {t('map.stale')}
          </Alert>
        )}
      </Box>
      <Box
        sx={{
          position: 'relative',
          display: 'flex',
          flexDirection: { xs: 'column-reverse', lg: 'row' },
          flex: 1,
          minHeight: 420,
        }}
      >
        <SideList {...shared} onReveal={(place) => map.current?.reveal(place, { coveredLeft })} />
        <DayMap {...shared} ref={map} />
        <SelectionSummary address={address} day={day} />
      </Box>
    </>
  );
}
