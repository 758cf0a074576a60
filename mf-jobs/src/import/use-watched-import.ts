import { skipToken } from '@kerbside/api';
import { type JobImportSummary, useGetImportQuery } from '../generated/endpoints';

/** Live events bring the progress; this is for when the socket is down. */
export const POLL_MS = 2000;

export const isBusy = ({ status, undo }: JobImportSummary) =>
  status === 'in_progress' || undo?.status === 'in_progress';

/** An import as it stands now. */
export function useWatchedImport(id: string | undefined) {
  const { currentData, error, refetch } = useGetImportQuery(id ? { id } : skipToken);
  const latest = currentData?.data;
  useGetImportQuery(id && (!latest || isBusy(latest)) ? { id } : skipToken, { pollingInterval: POLL_MS });
  return { latest, error, refetch };
}
