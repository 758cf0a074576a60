import { Box, Button } from '@kerbside/ui';
import { useFormikContext } from 'formik';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Job } from '../generated/endpoints';
import { EVERYDAY_FIELDS, type FormSection, typeOf } from './form-layout';
import type { JobFormValues } from './form-values';
import { JobInput } from './job-input';
import { OldPinAlert } from './old-pin-alert';
import { SectionFrame } from './section-frame';

interface FieldSectionProps {
  section: FormSection;
  job: Job | undefined;
  disabled: boolean;
}

export function FieldSection({ section, job, disabled }: FieldSectionProps) {
  const { t } = useTranslation('mf-jobs');
  const { values, initialValues, errors } = useFormikContext<JobFormValues>();
  const [isOpen, setOpen] = useState(false);

  const inUse = section.fields.filter(
    (name) => EVERYDAY_FIELDS.has(name) || initialValues[name] || values[name] || errors[name],
  );
  // Once shown, a field stays: emptying it must not take it from under the cursor.
  const [shownBefore, setShownBefore] = useState(inUse);
  if (inUse.some((name) => !shownBefore.includes(name))) setShownBefore([...shownBefore, ...inUse]);
  const shown = section.fields.filter((name) => isOpen || shownBefore.includes(name));

  if (disabled && shown.length === 0) return null;
  const title = t(`domain:sections.${section.name}`);
  const toggle = !disabled && (isOpen || shown.length < section.fields.length) && (
    <Button
      variant="text"
      aria-expanded={isOpen}
      onClick={() => setOpen(!isOpen)}
      sx={{ mx: -1, minHeight: 24, fontWeight: 400 }}
    >
      {t(isOpen ? 'form.fewerFields' : 'form.moreFields')}
    </Button>
  );

  return (
    <SectionFrame title={title} action={toggle}>
      <Box
        sx={{
          display: 'grid',
          gridTemplateColumns: { xs: 'repeat(2, 1fr)', md: 'repeat(4, 1fr)' },
          gap: 1.5,
        }}
      >
        {shown.map((name) => (
          <JobInput key={name} name={name} type={typeOf(values)} job={job} disabled={disabled} />
        ))}
      </Box>
      {section.name === 'address' && <OldPinAlert />}
    </SectionFrame>
  );
}
