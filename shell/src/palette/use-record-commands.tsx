import { links, useCanOpen, useDateFormats, useProfile, useToday, useVehicleList } from '@kerbside/platform';
import { JobStatusChip } from '@kerbside/ui';
import { Bookmark, CalendarDays, Package, Search, Truck } from 'lucide-react';
import { useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useListJobsQuery, useListSavedViewsQuery } from '../generated/endpoints';
import { type Command, findCommands } from './command';
import { readTypedDate } from './read-typed-date';

const TYPING_PAUSE_MS = 200;
const MOST_OF_A_KIND = 6;
/** Shorter text is looked for in today's jobs alone: no index could narrow it across all dates. */
const LETTERS_FOR_ALL_DATES = 3;
const JOB_FIELDS = 'do_number,date,type,status,vehicle_id,address,deliver_to_collect_from';

/** Empty until typing pauses. */
function useSettled(typed: string): string {
  const [settled, setSettled] = useState('');
  useEffect(() => {
    const timer = setTimeout(() => setSettled(typed), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);
  return settled === typed ? typed : '';
}

/** The day, saved views, vehicles and jobs that the typed text finds. */
export function useRecordCommands(typed: string) {
  const { t } = useTranslation('shell');
  const today = useToday();
  const formats = useDateFormats();
  const hasDays = useCanOpen(links.day(today));
  const hasSearch = useCanOpen(links.searchJobs());
  const date = readTypedDate(typed, useProfile().current_organization.date_format);

  const query = useSettled(typed);
  const found = useListJobsQuery(
    {
      query,
      date: query.length < LETTERS_FOR_ALL_DATES ? today : undefined,
      fields: JOB_FIELDS,
      sort: '-date,do_number',
      limit: MOST_OF_A_KIND,
    },
    { skip: !query || !hasDays },
  );
  const savedViews = useListSavedViewsQuery(undefined, { skip: !hasDays }).data?.data ?? [];
  const { entries } = useVehicleList();
  if (!hasDays) return { views: [], records: [], isSearching: false };

  const views = savedViews.map(
    (view): Command => ({
      id: view.id,
      section: 'views',
      label: view.name,
      icon: <Bookmark />,
      does: links.savedView(view, today),
    }),
  );
  const vehicles = entries.map(
    ({ id, name }): Command => ({
      id,
      section: 'vehicles',
      label: name,
      icon: <Truck />,
      aside: t('palette.todaysJobs'),
      does: links.day(today, { vehicle: id }),
    }),
  );
  const jobs = (query ? (found.currentData?.data ?? []) : []).map(
    ({ id, date = today, status, type, ...job }): Command => ({
      id,
      section: 'jobs',
      label: job.do_number ?? '',
      detail: [formats.date(date), job.deliver_to_collect_from, job.address].filter(Boolean).join(' · '),
      icon: <Package />,
      aside: status && type && <JobStatusChip status={status} type={type} assigned={!!job.vehicle_id} />,
      does: links.day(date, { job: id }),
    }),
  );
  const ofJobs = (id: string, label: string, icon: Command['icon'], does: string): Command[] => [
    { id, section: 'jobs', label, icon, does },
  ];

  return {
    views,
    records: typed
      ? [
          ...findCommands(vehicles, typed).slice(0, MOST_OF_A_KIND),
          ...(date ? ofJobs('day', formats.longDate(date), <CalendarDays />, links.day(date)) : []),
          ...jobs,
          ...(hasSearch
            ? ofJobs('search', t('palette.searchAll', { typed }), <Search />, links.searchJobs(typed))
            : []),
        ]
      : [],
    isSearching: !!typed && (!query || found.isFetching),
    error: query ? found.error : undefined,
  };
}
