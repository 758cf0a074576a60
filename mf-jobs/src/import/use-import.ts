import { skipToken, toApiError } from '@kerbside/api';
import { errorMessage, uploadFile, useProfile } from '@kerbside/platform';
import { useToast } from '@kerbside/ui';
import { useEffect, useReducer, useRef } from 'react';
import {
  type StartImportApiArg,
  useGetImportQuery,
  useLazyPresignUploadQuery,
  useStartImportMutation,
  useStopImportMutation,
} from '../generated/endpoints';
import { useRefetchJobs } from '../job/use-refetch-jobs';
import { type ImportState, importReducer } from './import-state';

type ImportRequest = StartImportApiArg['body']['data'];

/** Live events bring the progress; this is for when the socket is down. */
const POLL_MS = 2000;

/** Takes a file from upload to result. An import whose result has not been seen is picked up again. */
export function useImport(date: string, type: ImportRequest['type']) {
  const storageKey = `kerbside.import.${useProfile().current_organization.id}`;
  const [state, dispatch] = useReducer(importReducer, storageKey, resume);
  const [presign] = useLazyPresignUploadQuery();
  const [startImport] = useStartImportMutation();
  const [stopImport] = useStopImportMutation();
  const toast = useToast();
  const refetchJobs = useRefetchJobs();
  const request = useRef<ImportRequest>(undefined);

  const id = state.step === 'in_progress' ? state.id : undefined;
  const { currentData, error } = useGetImportQuery(id ? { id } : skipToken, { pollingInterval: POLL_MS });
  const latest = currentData?.data;

  useEffect(() => {
    const { status } = toApiError(error);
    // The import goes on while the server is out of reach, so only a refusal ends the wait.
    if (status >= 400 && status < 500) dispatch({ type: 'request_failed', error: errorMessage(error) });
    else if (latest && latest.status !== 'in_progress') dispatch({ type: 'finished', result: latest });
    else return;
    sessionStorage.removeItem(storageKey);
    // With the socket down, nothing else tells the day behind the dialog.
    refetchJobs();
  }, [latest, error, storageKey, refetchJobs]);

  async function begin(prepare: () => Promise<ImportRequest>): Promise<void> {
    dispatch({ type: 'upload_started' });
    try {
      request.current = await prepare();
      const { data } = await startImport({ body: { data: request.current } }).unwrap();
      if (!data.preview) sessionStorage.setItem(storageKey, data.id);
      dispatch({ type: 'import_started', id: data.id });
    } catch (failure) {
      dispatch({ type: 'request_failed', error: errorMessage(failure) });
    }
  }

  /** A replacement deletes jobs, so it is previewed first. */
  function start(file: File, replaces: boolean, groupId?: string): void {
    void begin(async () => {
      const { data } = await presign({ filename: file.name }).unwrap();
      await uploadFile(data.url, file);
      const metadata = { filename: file.name, size: file.size, mime_type: file.type };
      return { id: data.id, type, date, group_id: groupId, delete: replaces, preview: replaces, metadata };
    });
  }

  function confirm(): void {
    const previewed = request.current;
    if (previewed) void begin(async () => ({ ...previewed, preview: false }));
  }

  async function stop(running: string): Promise<void> {
    const { error: failure } = await stopImport({ id: running });
    if (failure) toast({ severity: 'error', message: errorMessage(failure) });
  }

  return {
    state,
    latest,
    start,
    confirm,
    stop: id ? () => void stop(id) : undefined,
    decline: () => dispatch({ type: 'declined' }),
    reset: () => dispatch({ type: 'reset' }),
  };
}

function resume(storageKey: string): ImportState {
  const id = sessionStorage.getItem(storageKey);
  return id ? { step: 'in_progress', id } : { step: 'new_file' };
}
