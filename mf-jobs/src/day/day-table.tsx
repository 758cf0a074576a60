import { toApiError } from '@kerbside/api';
import { errorMessage, usePermission } from '@kerbside/platform';
import {
  Alert,
  Button,
  DataTable,
  EmptyState,
  FailedState,
  NoMatchesState,
  NoPermissionState,
  type Selection,
} from '@kerbside/ui';
import { PackageOpen, Upload } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { useRefetchJobs } from '../job/use-refetch-jobs';
import { compactJobCell } from './job-cells';
import { useJobColumns } from './job-columns';
import type { DayAddress } from './use-day-address';
import type { JobPages } from './use-job-pages';

interface DayTableProps {
  address: DayAddress;
  pages: JobPages;
  selection: Selection | undefined;
  onSelectionChange(selection: Selection): void;
  onImport(): void;
}

/** The day's jobs, or the state that stands in for them. */
export function DayTable({ address, pages, selection, onSelectionChange, onImport }: DayTableProps) {
  const { t } = useTranslation('mf-jobs');
  const canCreate = usePermission('jobs.create');
  const { filter, sort, isFiltered, clearFilters } = address;
  const { rows, error } = pages;
  const retry = useRefetchJobs();
  const columns = useJobColumns(filter.type, rows);

  if (toApiError(error).status === 403) return <NoPermissionState />;
  if (error && !rows?.length) {
    return <FailedState title={t('day.failed')} description={errorMessage(error)} onRetry={retry} />;
  }
  if (rows?.length === 0 && isFiltered)
    return <NoMatchesState title={t('day.noMatches')} onClear={clearFilters} />;
  if (rows?.length === 0) {
    return (
      <EmptyState
        icon={PackageOpen}
        title={t(`day.empty.${filter.type ?? 'Job'}`)}
        description={t(canCreate ? 'day.empty.next' : 'day.empty.wait')}
        actions={
          canCreate && (
            <Button startIcon={<Upload />} onClick={onImport}>
              {t('day.empty.import')}
            </Button>
          )
        }
      />
    );
  }

  return (
    <>
      <DataTable
        label={t('titles.jobs')}
        columns={columns}
        compactCell={compactJobCell}
        rows={rows}
        rowName={(job) => job.do_number ?? ''}
        listKey={JSON.stringify([filter, sort])}
        onRangeChange={pages.showRange}
        sort={sort}
        onSortChange={(next) => address.change({ sort: next })}
        selection={selection}
        onSelectionChange={onSelectionChange}
        openId={address.openJobId}
        onOpen={({ id }) => address.change({ job: id })}
      />
      {error && (
        <Alert
          severity="warning"
          action={<Button onClick={retry}>{t('ui:failed.retry')}</Button>}
          sx={{ borderRadius: 0 }}
        >
          {t('day.stale', { reason: errorMessage(error) })}
        </Alert>
      )}
    </>
  );
}
