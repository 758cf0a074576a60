import { isCalendarDate } from '@kerbside/domain/dates/calendar-date';
import { LeaveQuestion, useLeaveGuard, useToday, useUrlState, useVehicleList } from '@kerbside/platform';
import {
  Alert,
  Box,
  Button,
  color,
  DateStepper,
  PageHeader,
  pageGutter,
  Select,
  Typography,
} from '@kerbside/ui';
import { useTranslation } from 'react-i18next';
import { RefusalsDialog } from '../selection/refusals-dialog';
import { useJobActions } from '../selection/use-job-actions';
import { otherSide, SIDES } from './arrangement';
import { RoundColumn } from './round-column';
import { useRound } from './use-round';
import { useTransfer } from './use-transfer';

const columns = {
  display: 'grid',
  gridTemplateColumns: { xs: 'minmax(0, 1fr)', md: 'repeat(2, minmax(0, 1fr))' },
  gridTemplateRows: { md: 'minmax(0, 1fr)' },
  flex: { md: '1 1 0' },
  minHeight: { md: 320 },
  gap: 2,
  px: pageGutter,
  pb: 2,
} as const;

export function TransferPage() {
  const { t } = useTranslation('mf-jobs');
  const today = useToday();
  const address = useUrlState<'date' | 'a' | 'b'>();
  const givenDate = address.read('date') ?? '';
  const date = isCalendarDate(givenDate) ? givenDate : today;
  const vehicles = useVehicleList();
  const [a, b] = [address.read('a') ?? '', address.read('b') ?? ''];
  const rounds = { a: useRound(date, a), b: useRound(date, b === a ? '' : b) };
  const actions = useJobActions();
  const transfer = useTransfer(date, rounds, actions);
  // The day and the vehicles are in the address, so changing one asks too.
  const guard = useLeaveGuard(transfer.isUnsaved, transfer.discard);
  const { failure, isUnsaved, isSaving } = transfer;
  const isPair = SIDES.every((side) => rounds[side].vehicleId);

  return (
    <>
      <PageHeader
        title={t('transfer.title')}
        actions={
          <>
            <Button disabled={!isUnsaved || isSaving} onClick={transfer.discard}>
              {t('transfer.discard')}
            </Button>
            <Button
              variant="contained"
              disabled={!isUnsaved || isSaving}
              onClick={() => transfer.save(false)}
            >
              {t('transfer.save')}
            </Button>
          </>
        }
      >
        <DateStepper date={date} today={today} onChange={(next) => address.change({ date: next })} />
      </PageHeader>
      <Box sx={{ px: pageGutter, pb: 1.5 }}>
        {failure || vehicles.error ? (
          <Alert
            severity={failure?.canForce ? 'warning' : 'error'}
            action={
              failure?.canForce && (
                <Button disabled={isSaving} onClick={() => transfer.save(true)}>
                  {t('transfer.force')}
                </Button>
              )
            }
          >
            {failure?.message ?? vehicles.error}
          </Alert>
        ) : (
          <Typography role="status" variant="body2" sx={{ color: color.textSecondary }}>
            {t(isUnsaved ? 'transfer.unsaved' : isPair ? 'transfer.howTo' : 'transfer.chooseBoth')}
          </Typography>
        )}
      </Box>
      <Box sx={columns}>
        {SIDES.map((side) => (
          <RoundColumn
            key={side}
            side={side}
            round={rounds[side]}
            jobs={transfer.jobsOf(side)}
            otherName={rounds[otherSide(side)].jobs && rounds[otherSide(side)].vehicle?.name}
            onMove={transfer.move}
          >
            <Select
              aria-label={t(`transfer.vehicle.${side}`)}
              value={rounds[side].vehicleId}
              options={[
                { value: '', label: t(`transfer.choose.${side}`) },
                ...vehicles.options.filter(({ value }) => value !== rounds[otherSide(side)].vehicleId),
              ]}
              onChange={({ target }) => address.change({ [side]: target.value })}
              sx={{ flex: '0 1 220px' }}
            />
          </RoundColumn>
        ))}
      </Box>
      <LeaveQuestion
        guard={guard}
        title={t('transfer.leave.title')}
        description={t('transfer.leave.description')}
        stayLabel={t('transfer.leave.stay')}
      />
      {actions.report && <RefusalsDialog report={actions.report} onClose={actions.dismissReport} />}
    </>
  );
}
