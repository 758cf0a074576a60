import { SETTABLE_JOB_FIELDS } from '@kerbside/domain/job-settings/field-settings';
import type { JobFieldName, JobSection } from '@kerbside/domain/jobs/job-fields';
import { useContractorGroupList, useGroupList, useJobFields } from '@kerbside/platform';
import { Box, Button, color, Typography } from '@kerbside/ui';
import { useFormikContext } from 'formik';
import { Plus } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { useFormSubject } from './form-mode';
import { isFilled, type JobFormValues, typeOf } from './form-values';
import { JobInput } from './inputs/job-input';
import { OldPinAlert } from './old-pin-alert';
import { OpenElsewhereAlert } from './open-elsewhere-alert';
import { fieldGrid, MoreFieldsButton, SectionFrame } from './section-frame';
import { useShownFields } from './use-shown-fields';

const PLANNING: JobFieldName[] = ['date', 'assign_to', 'status', 'job_sequence', 'eta_time'];
/** What makes a reattempt the same job. */
const IDENTITY: JobFieldName[] = ['type', 'do_number'];
const PICK_UP: JobFieldName[] = ['pick_up_from', 'pick_up_time', 'pick_up_address'];

interface FieldSectionProps {
  section: { name: JobSection; fields: JobFieldName[] };
  /** Which fields may be changed. */
  access: 'all' | 'planning' | 'none';
}

export function FieldSection({ section, access }: FieldSectionProps) {
  const { t } = useTranslation('mf-jobs');
  const { mode } = useFormSubject();
  const { values, errors, touched } = useFormikContext<JobFormValues>();
  const { isShown } = useJobFields();
  const lists = { group_name: useGroupList(), contractor_group_name: useContractorGroupList() };
  const type = typeOf(values);

  const hasValue = (name: JobFieldName) => isFilled(values[name]);
  const hasProblem = (name: JobFieldName) => Boolean(errors[name] && touched[name]);
  const hasNoChoices = (name: JobFieldName) =>
    (name === 'group_name' || name === 'contractor_group_name') &&
    lists[name].entries.length === 0 &&
    !lists[name].error;
  const fields = section.fields.filter(
    (name) =>
      SETTABLE_JOB_FIELDS.includes(name) && (!hasNoChoices(name) || hasValue(name) || hasProblem(name)),
  );
  const { shown, hasMore, isOpen, toggle, reveal } = useShownFields(fields, { type, hasValue, hasProblem });

  const canOpen = access !== 'none' && hasMore;
  if (shown.length === 0 && (!hasMore || access !== 'all')) return null;

  const isLocked = (name: JobFieldName) =>
    access === 'none' ||
    (access === 'planning' && !PLANNING.includes(name)) ||
    (mode === 'reattempt' && IDENTITY.includes(name));
  const offersPickUp = section.name === 'pick_up' && shown.length === 0 && isShown('pick_up_address', type);

  return (
    <SectionFrame
      title={t(`domain:sections.${section.name}`)}
      action={canOpen && shown.length > 0 && <MoreFieldsButton isOpen={isOpen} onClick={toggle} />}
    >
      {offersPickUp && (
        <Button startIcon={<Plus />} onClick={() => reveal(PICK_UP)}>
          {t('form.pickUp.add')}
        </Button>
      )}
      {shown.length === 0 && !offersPickUp && <MoreFieldsButton isOpen={false} onClick={toggle} />}
      <Box sx={fieldGrid}>
        {shown.map((name) => (
          <JobInput key={name} name={name} type={type} disabled={isLocked(name)} />
        ))}
      </Box>
      {section.fields.includes('date') && access === 'all' && <OpenElsewhereAlert />}
      {section.name === 'pick_up' && shown.length > 0 && access === 'all' && (
        <Typography variant="caption" component="p" sx={{ mt: 1, color: color.textSecondary }}>
          {t('form.pickUp.hint')}
        </Typography>
      )}
      {(section.name === 'address' || section.name === 'pick_up') && <OldPinAlert stop={section.name} />}
    </SectionFrame>
  );
}
