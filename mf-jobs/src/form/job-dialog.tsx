import type { JobType } from '@kerbside/domain/jobs/job-status';
import { links, usePermission, useProfile, useToday } from '@kerbside/platform';
import { useToast } from '@kerbside/ui';
import { Formik } from 'formik';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import type { Job } from '../generated/endpoints';
import { type FormMode, FormSubjectContext, startingPoint } from './form-mode';
import { type StoredJob, toFormValues } from './form-values';
import { JobForm } from './job-form';
import { useJobSchema } from './use-job-schema';
import { useSaveJob } from './use-save-job';

type JobDialogProps = { onClose(): void } & (
  | { job: Job; mode?: Exclude<FormMode, 'create'>; blank?: never }
  | { job?: never; mode?: never; blank: StoredJob & { date: string; type: JobType } }
);

/** Updates, copies or reattempts `job`, or creates one that starts from `blank`. */
export function JobDialog(props: JobDialogProps) {
  const { job, blank = {}, onClose } = props;
  const { t } = useTranslation('mf-jobs');
  const toast = useToast();
  const navigate = useNavigate();
  const today = useToday();
  const canAssign = usePermission('jobs.assign');
  const { date_format, non_working_weekdays, non_working_dates } = useProfile().current_organization;

  const [subject] = useState(() => ({ job, mode: job ? (props.mode ?? 'update') : ('create' as const) }));
  const { mode } = subject;
  const [initialValues] = useState(() => {
    const nonWorkingDays = { weekdays: non_working_weekdays, dates: non_working_dates };
    return toFormValues(
      job ? startingPoint(mode, job, { today, nonWorkingDays, canAssign }) : blank,
      date_format,
    );
  });
  const schema = useJobSchema(mode, initialValues);

  function onSaved({ id, do_number, date }: Job) {
    const show = { label: t('form.show'), onClick: () => navigate(links.day(date ?? today, { job: id })) };
    const isInView = mode === 'update' && job?.date === date;
    toast({ message: t(`form.done.${mode}`, { number: do_number }), action: isInView ? undefined : show });
    onClose();
  }
  const { save, conflict } = useSaveJob({ mode, job, initialValues, onSaved });

  return (
    <FormSubjectContext value={subject}>
      <Formik initialValues={initialValues} validationSchema={schema} onSubmit={save}>
        <JobForm conflict={conflict} onClose={onClose} />
      </Formik>
    </FormSubjectContext>
  );
}
