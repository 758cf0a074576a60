import { errorMessage, lazyPart, usePermission, useUrlState } from '@kerbside/platform';
import { ListLayout } from '@kerbside/platform/paging/list-layout';
import { usePagedRows } from '@kerbside/platform/paging/use-paged-rows';
import { Button, EmptyState, FailedState, NoMatchesState, PageHeader, SearchInput } from '@kerbside/ui';
import { Plus, Repeat } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { type Schedule, useListSchedulesQuery } from '../generated/endpoints';
import { SchedulePanel } from './schedule-panel';
import { ScheduleTable } from './schedule-table';

const ScheduleDialog = lazyPart(async () => (await import('./form/schedule-dialog')).ScheduleDialog);

export function SchedulesPage() {
  const { t } = useTranslation('mf-jobs');
  const canManage = usePermission('schedules.manage');
  const { read, change } = useUrlState<'query' | 'schedule'>();
  const typed = read('query') ?? '';
  const filter = { query: typed.trim() || undefined };
  const openId = read('schedule') ?? undefined;
  const { table, error, retry } = usePagedRows<typeof filter, Schedule>(useListSchedulesQuery, filter);
  const [editing, setEditing] = useState<{ schedule?: Schedule }>();
  const open = ({ id }: Schedule) => change({ schedule: id });

  function content() {
    if (error) return <FailedState description={errorMessage(error)} onRetry={retry} />;
    if (table.rows?.length !== 0) return <ScheduleTable {...table} openId={openId} onOpen={open} />;
    if (filter.query) return <NoMatchesState onClear={() => change({ query: null })} />;
    const description = t(canManage ? 'schedules.empty.howTo' : 'schedules.empty.note');
    return <EmptyState icon={Repeat} title={t('schedules.empty.title')} description={description} />;
  }

  return (
    <>
      <PageHeader
        title={t('schedules.title')}
        actions={
          <>
            <SearchInput
              label={t('schedules.search')}
              value={typed}
              onChange={(query) => change({ query })}
              sx={{ flex: '1 1 160px', maxWidth: { sm: 280 } }}
            />
            {canManage && (
              <Button variant="contained" startIcon={<Plus />} onClick={() => setEditing({})}>
                {t('schedules.add')}
              </Button>
            )}
          </>
        }
      />
      <ListLayout
        panel={
          openId && (
            <SchedulePanel
              id={openId}
              onEdit={(schedule) => setEditing({ schedule })}
              onClose={() => change({ schedule: null })}
            />
          )
        }
      >
        {content()}
      </ListLayout>
      {editing && (
        <ScheduleDialog
          schedule={editing.schedule}
          onSaved={(saved) => {
            setEditing(undefined);
            open(saved);
          }}
          onClose={() => setEditing(undefined)}
        />
      )}
    </>
  );
}
