import { toApiError } from '@kerbside/api';
import { showFormErrors, useProfile } from '@kerbside/platform';
import type { FormikHelpers } from 'formik';
import { useState } from 'react';
import {
  type Job,
  useCreateJobMutation,
  useLazyGetJobQuery,
  useReattemptJobMutation,
  useUpdateJobMutation,
} from '../generated/endpoints';
import { type FormMode, isNewJob } from './form-mode';
import { changedFields, type JobFormValues, toFormValues, toRequestData } from './form-values';
import { keptPinFields, withoutStalePins } from './stale-pins';

/** Someone else changed a field that this form changes too. */
export interface Conflict {
  /** The job as they left it. */
  theirs: Job;
  fields: { field: string; message: string }[];
}

interface Options {
  mode: FormMode;
  job: Job | undefined;
  initialValues: JobFormValues;
  onSaved(job: Job): void;
}

/** Sends only what was filled in or changed, so that other people's edits to other fields stand. */
export function useSaveJob({ mode, job, initialValues, onSaved }: Options) {
  const { date_format: format } = useProfile().current_organization;
  const [createJob] = useCreateJobMutation();
  const [updateJob] = useUpdateJobMutation();
  const [reattemptJob] = useReattemptJobMutation();
  const [getJob] = useLazyGetJobQuery();
  const [conflict, setConflict] = useState<Conflict>();
  const [sentAtConflict, setSentAtConflict] = useState<string[]>([]);

  async function send(values: JobFormValues): Promise<Job | undefined> {
    const before = isNewJob(mode) ? toFormValues({}, format) : initialValues;
    const changed = changedFields(before, values);
    const names = [
      ...changed,
      ...keptPinFields(values, changed),
      ...(mode === 'reattempt' ? ['date' as const] : []),
    ];
    const data = toRequestData(values, names, format, before.items);
    if (!job || isNewJob(mode)) return (await createJob({ body: { data } }).unwrap()).data;
    if (mode === 'reattempt') {
      return (await reattemptJob({ body: { data: { ...data, id: job.id } } }).unwrap()).data[0];
    }
    // The user may save over the other person's changes that they were shown, and no others.
    const theirChanges = conflict ? changedFields(initialValues, toFormValues(conflict.theirs, format)) : [];
    const isUnseen = changed.some((name) => theirChanges.includes(name) && !sentAtConflict.includes(name));
    const version = conflict && !isUnseen ? conflict.theirs.version : job.version;
    return (await updateJob({ id: job.id, 'if-match': `"${version}"`, body: { data } }).unwrap()).data;
  }

  async function save(values: JobFormValues, form: FormikHelpers<JobFormValues>) {
    form.setStatus(undefined);
    try {
      const saved = await send(withoutStalePins(values));
      if (saved) onSaved(saved);
    } catch (error) {
      const { status, errors } = toApiError(error);
      const theirs = job && status === 409 ? (await getJob({ id: job.id })).data?.data : undefined;
      if (!theirs) return showFormErrors(error, values, form);
      setConflict({ theirs, fields: errors });
      setSentAtConflict(changedFields(initialValues, withoutStalePins(values)));
    }
  }

  return { save, conflict };
}
