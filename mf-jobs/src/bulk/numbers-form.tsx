import { MAX_FILTER_NUMBERS } from '@kerbside/domain/job-views/job-filters';
import { JOB_FIELDS } from '@kerbside/domain/jobs/job-fields';
import { JOB_TYPES, type JobType } from '@kerbside/domain/jobs/job-status';
import { useJobFields } from '@kerbside/platform';
import { Box, Button, DateField, pageGutter, SelectField, TextField } from '@kerbside/ui';
import { Form, Formik } from 'formik';
import { Search } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import type { LookUpJobNumbersApiArg } from '../generated/endpoints';

export type NumbersFilter = LookUpJobNumbersApiArg['body']['data'];

const BLANK = { numbers: '', from: '', to: '', type: '' as JobType | '' };

/** One on each line. A number may hold spaces and commas, but a row pasted from a sheet is split at its tabs. */
function readNumbers(text: string): string[] {
  return [...new Set(text.split(/[\r\n\t]/).flatMap((line) => line.trim() || []))];
}

const layout = {
  display: 'grid',
  gridTemplateColumns: { xs: '1fr 1fr', lg: 'minmax(0, 360px) repeat(3, 160px) auto' },
  justifyContent: 'start',
  alignItems: 'start',
  gap: 2,
  px: pageGutter,
  py: 2,
} as const;

interface NumbersFormProps {
  /** The search is the page's main action until it has found something. */
  isMain: boolean;
  onSearch(filter: NumbersFilter): void;
}

export function NumbersForm({ isMain, onSearch }: NumbersFormProps) {
  const { t } = useTranslation('mf-jobs');
  const { label } = useJobFields();

  function validate({ numbers: text, from, to }: typeof BLANK) {
    const numbers = readNumbers(text);
    const { limit } = JOB_FIELDS.do_number;
    if (numbers.length === 0) return { numbers: t('bulk.noNumbers') };
    if (numbers.length > MAX_FILTER_NUMBERS)
      return { numbers: t('bulk.tooMany', { given: numbers.length, limit: MAX_FILTER_NUMBERS }) };
    if (numbers.some((number) => number.length > limit)) return { numbers: t('bulk.longLine', { limit }) };
    return from && to && to < from ? { to: t('bulk.backwardDates') } : {};
  }

  function submit({ numbers, from, to, type }: typeof BLANK) {
    const dates = from || to ? { from: from || undefined, to: to || undefined } : undefined;
    onSearch({ do_numbers: readNumbers(numbers), dates, type: type || undefined });
  }

  const types = JOB_TYPES.map((value) => ({ value, label: t(`domain:jobTypes.${value}`) }));
  return (
    <Formik
      initialValues={BLANK}
      validate={validate}
      validateOnBlur={false}
      onSubmit={async (values) => submit(values)}
    >
      <Box component={Form} noValidate sx={layout}>
        <TextField
          name="numbers"
          label={t('bulk.numbers')}
          hint={t('bulk.numbersHint', { limit: MAX_FILTER_NUMBERS })}
          mono
          multiline
          minRows={4}
          autoFocus
          sx={{
            gridColumn: { xs: '1 / -1', lg: 'auto' },
            '& textarea': { maxHeight: 80, overflowY: 'auto !important' },
          }}
        />
        <DateField name="from" label={t('bulk.from')} />
        <DateField name="to" label={t('bulk.to')} />
        <SelectField
          name="type"
          label={label('type')}
          options={[{ value: '', label: t('ui:all') }, ...types]}
        />
        <Button
          type="submit"
          variant={isMain ? 'contained' : undefined}
          startIcon={<Search />}
          sx={{ mt: 3 }}
        >
          {t('bulk.find')}
        </Button>
      </Box>
    </Formik>
  );
}
