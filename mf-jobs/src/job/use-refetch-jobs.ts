import { api } from '@kerbside/api';
import { useCallback } from 'react';
import { useDispatch } from 'react-redux';

/** Returns a stable function that fetches again all that is shown of jobs: rows, counts and details. */
export function useRefetchJobs(): () => void {
  const dispatch = useDispatch();
  return useCallback(() => void dispatch(api.util.invalidateTags(['Job'])), [dispatch]);
}
