import { lazyPart } from '@kerbside/platform';
import { ExportButton } from './export-button';
import type { JobExportProps } from './job-export-dialog';

const JobExportDialog = lazyPart(async () => (await import('./job-export-dialog')).JobExportDialog);

/** `filter` is absent while the list has none. */
export function JobExportButton({
  filter,
  ...list
}: Omit<JobExportProps, 'filter'> & Partial<JobExportProps>) {
  return (
    <ExportButton
      disabled={list.total === 0}
      dialog={(handlers) => filter && <JobExportDialog filter={filter} {...list} {...handlers} />}
    />
  );
}
