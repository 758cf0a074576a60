import { monthBefore, monthOf } from '@kerbside/domain/pricing/billing-months';
import { errorMessage, useDateFormats, useToday } from '@kerbside/platform';
import {
  Alert,
  Box,
  Button,
  Dialog,
  FailedState,
  fontFamily,
  hairline,
  LoadingState,
  SegmentedControl,
  Stack,
  Typography,
} from '@kerbside/ui';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { RateTrial } from '../generated/endpoints';
import { PriceDetail } from '../prices/price-detail';
import { usePriceWords } from '../prices/use-price-words';
import { FieldRow, Note } from './form-parts';
import { useChoices } from './use-choices';

export type UseTrial<Fields> = (
  argument: { body: { data: Fields & { id?: string; from: string; to: string } } },
  options: { refetchOnMountOrArgChange: true },
) => { currentData?: { data: RateTrial }; error?: unknown; refetch(): unknown };

const SIDES = ['before', 'after'] as const;

function ChangedJob({ job }: { job: RateTrial['jobs'][number] }) {
  const { t } = useTranslation('mf-billing-rates');
  const words = usePriceWords();
  const [before, after] = SIDES.map((side) => {
    const { amount, reason } = job[side];
    return amount === null
      ? t(`domain:choices.${reason ? 'unpriced' : 'not_billable'}`)
      : words.money(amount);
  });
  return (
    <Box component="details" sx={{ borderTop: hairline, typography: 'body2' }}>
      <Box component="summary" sx={{ py: 1, cursor: 'pointer' }}>
        <span style={{ fontFamily: fontFamily.mono }}>{job.do_number}</span>
        <span style={{ float: 'right' }}>{t('rates.trial.change', { before, after })}</span>
      </Box>
      <Box sx={{ pb: 2 }}>
        <FieldRow least={280}>
          {SIDES.map((side) => (
            <div key={side}>
              <Note>{t(`rates.trial.${side}`)}</Note>
              <PriceDetail price={job[side]} />
            </div>
          ))}
        </FieldRow>
      </Box>
    </Box>
  );
}

function TrialResult({ trial }: { trial: RateTrial }) {
  const { t } = useTranslation('mf-billing-rates');
  const words = usePriceWords();
  const { before, after, difference, job_count, changed_count, jobs } = trial;
  if (job_count === 0) return <Alert severity="info">{t('rates.trial.noJobs')}</Alert>;

  const figures = {
    before: words.money(before.amount),
    after: words.money(after.amount),
    difference: words.difference(difference),
  };
  return (
    <>
      <Box
        component="dl"
        sx={{ display: 'flex', flexWrap: 'wrap', columnGap: 6, rowGap: 1, '& dd': { m: 0 } }}
      >
        {Object.entries(figures).map(([name, figure]) => (
          <div key={name}>
            <dt>
              <Note>{t(`rates.trial.${name}`)}</Note>
            </dt>
            <Typography component="dd" variant="figure">
              {figure}
            </Typography>
          </div>
        ))}
      </Box>
      {after.unpriced_count > 0 && (
        <Alert severity="warning">
          {t('rates.trial.unpriced', { count: after.unpriced_count, before: before.unpriced_count })}
        </Alert>
      )}
      {after.unpriced_period_count > 0 && <Alert severity="warning">{t('rates.trial.unpricedPeriod')}</Alert>}
      <div>
        <Typography sx={{ mb: 1 }}>
          {t('rates.trial.changed', { changed: changed_count, count: job_count })}{' '}
          {before.period_amount !== after.period_amount &&
            t('rates.trial.period', {
              before: words.money(before.period_amount),
              after: words.money(after.period_amount),
            })}{' '}
          {jobs.length < changed_count && t('rates.trial.largest', { count: jobs.length })}
        </Typography>
        {jobs.map((job) => (
          <ChangedJob key={job.id} job={job} />
        ))}
      </div>
    </>
  );
}

interface TrialDialogProps<Fields> {
  id: string | undefined;
  fields: Fields;
  useTrial: UseTrial<Fields>;
  onClose(): void;
}

/** What a month's finished jobs cost by the saved rules, and by the one in the form. */
export function TrialDialog<Fields>({ id, fields, useTrial, onClose }: TrialDialogProps<Fields>) {
  const { t } = useTranslation('mf-billing-rates');
  const choices = useChoices();
  const dates = useDateFormats();
  const [month, setMonth] = useState('last');
  const today = useToday();
  const { from, to } = month === 'last' ? monthBefore(today) : monthOf(today);
  const { currentData, error, refetch } = useTrial(
    { body: { data: { ...fields, id, from, to } } },
    { refetchOnMountOrArgChange: true },
  );

  function result() {
    if (error) return <FailedState heading="h3" description={errorMessage(error)} onRetry={refetch} />;
    return currentData ? <TrialResult trial={currentData.data} /> : <LoadingState rows={3} />;
  }

  return (
    <Dialog
      title={t('rates.trial.title')}
      size="large"
      onClose={onClose}
      actions={<Button onClick={onClose}>{t('rates.trial.back')}</Button>}
    >
      <Stack spacing={2}>
        <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 1.5 }}>
          <SegmentedControl
            label={t('rates.trial.month')}
            options={choices('months', ['last', 'this'])}
            value={month}
            onChange={setMonth}
          />
          <Note>{t('rates.trial.range', { from: dates.date(from), to: dates.date(to) })}</Note>
        </Box>
        {result()}
      </Stack>
    </Dialog>
  );
}
