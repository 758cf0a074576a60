import { toApiError } from '@kerbside/api';
import { showFormErrors } from '@kerbside/platform';
import type { FormikHelpers } from 'formik';
import { useState } from 'react';
import {
  type Job,
  useCreateJobMutation,
  useLazyGetJobQuery,
  useUpdateJobMutation,
} from '../generated/endpoints';
import { changedFields, type JobFormValues, toFormValues, toRequestData } from './form-values';

/** Someone else changed a field that this form changes too. */
export interface Conflict {
  /** The job as they left it. */
  theirs: Job;
  fields: { field: string; message: string }[];
}

/** Creates a job, or sends only what was changed, so that other people's edits to other fields stand. */
export function useSaveJob(job: Job | undefined, initialValues: JobFormValues, onSaved: (job: Job) => void) {
  const [createJob] = useCreateJobMutation();
  const [updateJob] = useUpdateJobMutation();
  const [getJob] = useLazyGetJobQuery();
  const [conflict, setConflict] = useState<Conflict>();

  function send(values: JobFormValues) {
    const data = toRequestData(values, changedFields(job ? initialValues : toFormValues({}), values));
    // Having been shown the other person's change, the user may save over it.
    const version = conflict?.theirs.version ?? job?.version;
    return job
      ? updateJob({ id: job.id, 'if-match': `"${version}"`, body: { data } })
      : createJob({ body: { data } });
  }

  async function save(values: JobFormValues, form: FormikHelpers<JobFormValues>) {
    form.setStatus(undefined);
    try {
      onSaved((await send(values).unwrap()).data);
    } catch (error) {
      const { status, errors } = toApiError(error);
      const theirs = job && status === 409 ? (await getJob({ id: job.id })).data?.data : undefined;
      if (theirs) setConflict({ theirs, fields: errors });
      else showFormErrors(error, values, form);
    }
  }

  return { save, conflict };
}
