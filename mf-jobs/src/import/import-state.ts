import type { ImportFile, JobImport, StartImportApiArg } from '../generated/endpoints';

export type ImportRequest = StartImportApiArg['body']['data'];

export type ImportState =
  | { step: 'new_file'; error?: string }
  /** `id` is absent while the file is on its way. */
  | { step: 'in_progress'; id?: string; columnsOnly?: boolean }
  | { step: 'mapping'; result: JobImport; file: ImportFile }
  /** `isConfirming`: the result is a preview that the user has yet to agree to. */
  | { step: 'success'; result: JobImport; isConfirming: boolean }
  | { step: 'failed'; result: JobImport };

export type ImportEvent =
  | { type: 'upload_started' }
  | { type: 'import_started'; id: string; columnsOnly?: boolean }
  | { type: 'request_failed'; error: string }
  | { type: 'finished'; result: JobImport }
  | { type: 'mapping_opened' }
  | { type: 'declined' }
  | { type: 'reset' };

/** Columns are missing or clash, or a preview has guesses that only a person can confirm. */
function needsMapping({ file, preview, missing_headers, errors, total, refused }: JobImport): boolean {
  if (!file?.columns.some(({ samples }) => samples.length > 0)) return false;
  const isUnread = missing_headers.length > 0 || (errors.length > 0 && total + refused === 0);
  return isUnread || (preview && file.layout !== 'chosen' && file.columns.some(({ suggested }) => suggested));
}

export function importReducer(state: ImportState, event: ImportEvent): ImportState {
  switch (event.type) {
    case 'upload_started':
      return { step: 'in_progress' };
    case 'import_started':
      return { step: 'in_progress', id: event.id, columnsOnly: event.columnsOnly };
    case 'request_failed':
      return { step: 'new_file', error: event.error };
    case 'finished': {
      const { result } = event;
      if (state.step !== 'in_progress' || state.id !== result.id) return state;
      if (result.file && (state.columnsOnly || needsMapping(result)))
        return { step: 'mapping', result, file: result.file };
      return result.status === 'failed'
        ? { step: 'failed', result }
        : { step: 'success', result, isConfirming: result.preview };
    }
    case 'mapping_opened':
      return 'result' in state && state.result.file
        ? { step: 'mapping', result: state.result, file: state.result.file }
        : state;
    case 'declined':
      return { step: 'new_file' };
    case 'reset':
      return state.step === 'success' && state.isConfirming ? state : { step: 'new_file' };
  }
}
