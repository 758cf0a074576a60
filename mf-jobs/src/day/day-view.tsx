import type { JobType } from '@kerbside/domain/jobs/job-status';
import { lazyPart, useDateFormats, usePageTitle, usePermission } from '@kerbside/platform';
import { Box, countSelected, hairline, pageGutter } from '@kerbside/ui';
import { useMemo, useState } from 'react';
import { RefusalsDialog } from '../selection/refusals-dialog';
import { SelectionActions } from '../selection/selection-actions';
import { useJobActions } from '../selection/use-job-actions';
import { useSelection } from '../selection/use-selection';
import { DayCounts } from './day-counts';
import { DayHeader } from './day-header';
import { DayTable } from './day-table';
import { COLUMN_FIELDS } from './job-columns';
import { useDayAddress } from './use-day-address';
import { useJobPages } from './use-job-pages';

// None of these is needed for the first rows.
const JobPanel = lazyPart(async () => (await import('../panel/job-panel')).JobPanel);
const JobDialog = lazyPart(async () => (await import('../form/job-dialog')).JobDialog);
const ImportDialog = lazyPart(async () => (await import('../import/import-dialog')).ImportDialog);

const column = { display: 'flex', flexDirection: 'column', flex: 1, minWidth: 0, minHeight: 0 } as const;

export function DayView({ date, type }: { date: string; type: JobType | undefined }) {
  usePageTitle(useDateFormats().longDate(date));
  const address = useDayAddress(date, type);
  const { filter, sort, openJobId } = address;
  const pages = useJobPages(useMemo(() => ({ ...filter, sort, fields: COLUMN_FIELDS }), [filter, sort]));
  const actions = useJobActions();
  const [dialog, setDialog] = useState<'add' | 'import'>();
  const closeDialog = () => setDialog(undefined);

  const [selection, select] = useSelection(filter, pages.rows);
  const total = pages.rows?.length ?? 0;
  const hasSelection = countSelected(selection, total) > 0;
  const canSelect = [usePermission('jobs.assign'), usePermission('jobs.delete')].includes(true);

  return (
    <>
      <DayHeader address={address} onImport={() => setDialog('import')} onAdd={() => setDialog('add')} />
      {/* The two share one cell, so that selecting a row does not move the table. */}
      <Box sx={{ display: 'grid', px: pageGutter, pb: 1.5, '& > *': { gridArea: '1 / 1', minWidth: 0 } }}>
        <div style={{ visibility: hasSelection ? 'hidden' : undefined }}>
          <DayCounts address={address} />
        </div>
        {hasSelection && (
          <SelectionActions
            filter={filter}
            selection={selection}
            total={total}
            actions={actions}
            onChange={select}
          />
        )}
      </Box>
      <Box sx={{ display: 'flex', flex: 1, minHeight: 240, borderTop: hairline }}>
        <Box sx={{ ...column, '& > table': { borderTop: 0 } }}>
          <DayTable
            address={address}
            pages={pages}
            selection={canSelect ? selection : undefined}
            onSelectionChange={select}
            onImport={() => setDialog('import')}
          />
        </Box>

        {openJobId && (
          <JobPanel id={openJobId} actions={actions} onClose={() => address.change({ job: null })} />
        )}
      </Box>

      {dialog === 'add' && <JobDialog blank={{ date, type: type ?? 'Delivery' }} onClose={closeDialog} />}
      {dialog === 'import' && (
        <ImportDialog
          date={date}
          type={type ?? 'Job'}
          onClose={closeDialog}
          onShowDate={(day) => {
            closeDialog();
            void address.goTo(day, type);
          }}
        />
      )}

      {actions.report && <RefusalsDialog report={actions.report} onClose={actions.dismissReport} />}
    </>
  );
}
