import { isClosed } from '@kerbside/domain/jobs/job-status';
import { useLeaveGuard } from '@kerbside/platform';
import { Alert, Button, Dialog, Typography } from '@kerbside/ui';
import { useFormikContext } from 'formik';
import { Fragment, useEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import type { Job } from '../generated/endpoints';
import { useCanEdit } from '../job/use-can-edit';
import { ConflictAlert } from './conflict-alert';
import { FieldSection } from './field-section';
import { FORM_SECTIONS, typeOf } from './form-layout';
import type { JobFormValues } from './form-values';
import { ItemSection } from './item-section';
import type { Conflict } from './use-save-job';

interface JobFormProps {
  job: Job | undefined;
  conflict: Conflict | undefined;
  onClose(): void;
}

export function JobForm({ job, conflict, onClose }: JobFormProps) {
  const { t } = useTranslation('mf-jobs');
  const { values, dirty, status, isSubmitting, submitCount, handleSubmit } =
    useFormikContext<JobFormValues>();
  const isReadOnly = !useCanEdit(job);
  const { isAsking, leave, discard, stay } = useLeaveGuard(dirty, onClose);
  const body = useRef<HTMLDivElement>(null);

  // The form is longer than the screen, so a refused save goes to its cause.
  useEffect(() => {
    if (submitCount === 0 || isSubmitting) return;
    const invalid = body.current?.querySelector<HTMLElement>('[aria-invalid=true]');
    (invalid ?? body.current?.querySelector('[role=alert]'))?.scrollIntoView({ block: 'center' });
    invalid?.focus();
  }, [submitCount, isSubmitting]);

  const title = job
    ? t(isReadOnly ? 'form.viewTitle' : 'form.editTitle', { number: job.do_number })
    : t(`form.addTitle.${typeOf(values)}`);

  return (
    <>
      <Dialog
        title={title}
        size="large"
        onClose={leave}
        onSubmit={isReadOnly ? undefined : handleSubmit}
        actions={
          !isReadOnly && (
            <>
              <Button onClick={leave}>{t('form.cancel')}</Button>
              <Button type="submit" variant="contained" loading={isSubmitting}>
                {t('form.save')}
              </Button>
            </>
          )
        }
      >
        <div ref={body}>
          {job && isReadOnly && (
            <Alert severity="info" sx={{ mb: 2 }}>
              {t(isClosed(job.status) ? 'form.finished' : 'form.notAllowed')}
            </Alert>
          )}
          {conflict && <ConflictAlert conflict={conflict} />}
          {status && (
            <Alert severity="error" sx={{ mb: 2 }}>
              {status}
            </Alert>
          )}
          {FORM_SECTIONS.map((section) => (
            <Fragment key={section.name}>
              <FieldSection section={section} job={job} disabled={isReadOnly} />
              {section.name === 'address' && <ItemSection disabled={isReadOnly} />}
            </Fragment>
          ))}
        </div>
      </Dialog>
      {isAsking && (
        <Dialog
          title={t('form.discard.title')}
          size="small"
          onClose={stay}
          actions={
            <>
              <Button color="error" onClick={discard}>
                {t('form.discard.yes')}
              </Button>
              <Button variant="contained" autoFocus onClick={stay}>
                {t('form.discard.no')}
              </Button>
            </>
          }
        >
          <Typography>{t('form.discard.description')}</Typography>
        </Dialog>
      )}
    </>
  );
}
