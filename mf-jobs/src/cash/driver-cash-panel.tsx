import { MAX_PAGE_SIZE } from '@kerbside/domain/jobs/job-limits';
import { statusLabelKey } from '@kerbside/domain/jobs/job-status';
import { AppLink, errorMessage, links, useDateFormats } from '@kerbside/platform';
import {
  Alert,
  Box,
  Button,
  color,
  DetailList,
  FailedState,
  fontFamily,
  hairline,
  Link,
  LoadingState,
  SidePanel,
  Typography,
} from '@kerbside/ui';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import {
  type CashEntry,
  type CashJob,
  useListCashEntriesQuery,
  useListCashJobsQuery,
} from '../generated/endpoints';
import { type DriverRow, FIGURES, Figure } from './cash-up-columns';
import { Difference } from './difference';
import { EntryAmount, entryKindKey, VoidControl } from './entry-parts';
import { PaymentDialog } from './payment-dialog';
import { useMoney } from './use-money';
import { VoidDialog } from './void-dialog';

const line = {
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr) auto',
  alignItems: 'center',
  columnGap: 1,
  py: 1,
  borderTop: hairline,
  typography: 'body2',
  overflowWrap: 'anywhere',
  '& > :nth-of-type(even)': { justifySelf: 'end' },
  '& > :nth-of-type(3), & > p': { m: 0, color: color.textSecondary },
  '& button': { mr: -1 },
};

function Lines({ title, children }: { title: string; children: ReactNode[] }) {
  if (children.length === 0) return null;
  return (
    <>
      <Typography variant="h3" sx={{ mt: 3, mb: 1 }}>
        {title}
      </Typography>
      <Box component="ul" aria-label={title} sx={{ m: 0, p: 0 }}>
        {children}
      </Box>
    </>
  );
}

function JobLine({ job, date, onPay }: { job: CashJob; date: string; onPay?(job: CashJob): void }) {
  const { t } = useTranslation('mf-jobs');
  const money = useMoney();
  const state = job.has_moved ? t('cash.moved') : t(statusLabelKey(job.status, 'Delivery'));
  const isUnpaid = job.door_difference < 0 || job.open > 0;
  return (
    <Box component="li" sx={line}>
      <div>
        <Link
          component={AppLink}
          to={links.day(date, { job: job.job_id })}
          sx={{ fontFamily: fontFamily.mono, mr: 1 }}
        >
          {job.do_number}
        </Link>
        {job.door_difference !== 0 && <Difference amount={job.door_difference} />}
      </div>
      <div>{money.text(job.due)}</div>
      <div>{[state, job.recipient].filter(Boolean).join(' · ')}</div>
      <div>
        {onPay && isUnpaid && (
          <Button
            variant="text"
            size="small"
            aria-label={t('cash.pay.title', { number: job.do_number })}
            onClick={() => onPay(job)}
          >
            {t('cash.pay.confirm')}
          </Button>
        )}
      </div>
    </Box>
  );
}

function EntryLine({ entry, onVoid }: { entry: CashEntry; onVoid(entry: CashEntry): void }) {
  const { t } = useTranslation('mf-jobs');
  const dates = useDateFormats();
  return (
    <Box component="li" sx={line}>
      <div>{[t(entryKindKey(entry)), entry.do_number].filter(Boolean).join(' · ')}</div>
      <div>
        <EntryAmount entry={entry} />
      </div>
      <div>{`${entry.recorded_by} · ${dates.dateTime(entry.created_at)}`}</div>
      <div>
        <VoidControl entry={entry} onVoid={onVoid} />
      </div>
      {entry.notes && <p>{entry.notes}</p>}
    </Box>
  );
}

interface DriverCashPanelProps {
  date: string;
  driver: DriverRow;
  /** Absent for a user who may not record money on this day. */
  onCollect?(driver: DriverRow): void;
  onClose(): void;
}

/** The jobs and the entries behind one driver's figures. */
export function DriverCashPanel({ date, driver, onCollect, onClose }: DriverCashPanelProps) {
  const { t } = useTranslation('mf-jobs');
  const hasDriver = driver.vehicle_id !== null;
  const day = { from: date, to: date, vehicleId: driver.id, limit: MAX_PAGE_SIZE };
  const jobs = useListCashJobsQuery({ date, vehicleId: driver.id });
  const entries = useListCashEntriesQuery(day, { skip: !hasDriver });
  const failed = [jobs, entries].find(({ error }) => error);
  const [paying, setPaying] = useState<CashJob>();
  const [voiding, setVoiding] = useState<CashEntry>();

  const details = FIGURES.filter((name) => driver[name] !== null).map((name) => ({
    label: t(`cash.figures.${name}`),
    value: <Figure of={driver} name={name} />,
  }));
  const collect = onCollect && driver.handed_in !== null && (
    <Button variant="contained" onClick={() => onCollect(driver)}>
      {t('cash.collect.long')}
    </Button>
  );

  return (
    <>
      <SidePanel title={driver.name} actions={collect} onClose={onClose}>
        {hasDriver && driver.handed_in === null && (
          <Alert severity="info" sx={{ mb: 2 }}>
            {t('cash.otherGroups')}
          </Alert>
        )}
        <DetailList details={details} />
        {failed && (
          <FailedState heading="h3" description={errorMessage(failed.error)} onRetry={failed.refetch} />
        )}
        {!failed && !jobs.currentData && <LoadingState rows={4} />}
        <Lines title={t('cash.columns.jobs')}>
          {(jobs.currentData?.data ?? []).map((job) => (
            <JobLine key={job.job_id} job={job} date={date} onPay={onCollect && setPaying} />
          ))}
        </Lines>
        <Lines title={t('cash.entriesTitle')}>
          {(entries.currentData?.data ?? []).map((entry) => (
            <EntryLine key={entry.id} entry={entry} onVoid={setVoiding} />
          ))}
        </Lines>
      </SidePanel>
      {paying && (
        <PaymentDialog
          job={{
            id: paying.job_id,
            do_number: paying.do_number,
            unpaid: paying.open || -paying.door_difference,
          }}
          onClose={() => setPaying(undefined)}
        />
      )}
      {voiding && <VoidDialog entry={voiding} onClose={() => setVoiding(undefined)} />}
    </>
  );
}
