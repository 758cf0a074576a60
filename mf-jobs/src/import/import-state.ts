import type { JobImport } from '../generated/endpoints';

export type ImportState =
  | { step: 'new_file'; error?: string }
  /** `id` is absent while the file is on its way. */
  | { step: 'in_progress'; id?: string }
  /** `isConfirming`: the result is a preview of a replacement that the user has yet to agree to. */
  | { step: 'success'; result: JobImport; isConfirming: boolean }
  | { step: 'failed'; result: JobImport };

export type ImportEvent =
  | { type: 'upload_started' }
  | { type: 'import_started'; id: string }
  | { type: 'request_failed'; error: string }
  | { type: 'finished'; result: JobImport }
  | { type: 'declined' }
  | { type: 'reset' };

export function importReducer(state: ImportState, event: ImportEvent): ImportState {
  switch (event.type) {
    case 'upload_started':
      return { step: 'in_progress' };
    case 'import_started':
      return { step: 'in_progress', id: event.id };
    case 'request_failed':
      return { step: 'new_file', error: event.error };
    case 'finished': {
      const { result } = event;
      if (state.step !== 'in_progress' || state.id !== result.id) return state;
      return result.status === 'failed'
        ? { step: 'failed', result }
        : { step: 'success', result, isConfirming: result.preview };
    }
    case 'declined':
      return { step: 'new_file' };
    case 'reset':
      return state.step === 'success' && state.isConfirming ? state : { step: 'new_file' };
  }
}
