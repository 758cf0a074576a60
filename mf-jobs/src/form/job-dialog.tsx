import type { JobType } from '@kerbside/domain/jobs/job-status';
import { links } from '@kerbside/platform';
import { useToast } from '@kerbside/ui';
import { Formik } from 'formik';
import { useMemo, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import type { Job } from '../generated/endpoints';
import { toFormValues } from './form-values';
import { JobForm } from './job-form';
import { jobSchema } from './job-schema';
import { useSaveJob } from './use-save-job';

type JobDialogProps = { onClose(): void } & (
  | { job: Job; blank?: never }
  | { job?: never; blank: { date: string; type: JobType } }
);

/** Updates `job`, or creates one that starts from `blank`. */
export function JobDialog({ job, blank, onClose }: JobDialogProps) {
  const { t } = useTranslation('mf-jobs');
  const toast = useToast();
  const navigate = useNavigate();
  const [initialValues] = useState(() => toFormValues(job ?? blank));
  const schema = useMemo(() => jobSchema(t), [t]);

  const { save, conflict } = useSaveJob(job, initialValues, ({ id, do_number, date }) => {
    const show = { label: t('form.show'), onClick: () => navigate(links.day(date, { job: id })) };
    const isInView = job?.date === date;
    toast({
      message: t(job ? 'form.saved' : 'form.created', { number: do_number }),
      action: isInView ? undefined : show,
    });
    onClose();
  });

  return (
    <Formik initialValues={initialValues} validationSchema={schema} onSubmit={save}>
      <JobForm job={job} conflict={conflict} onClose={onClose} />
    </Formik>
  );
}
