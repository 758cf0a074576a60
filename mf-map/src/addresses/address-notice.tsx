import { AppLink, links, type SlotData } from '@kerbside/platform';
import { Alert, Button, LinearProgress, pageGutter } from '@kerbside/ui';
import { useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { type AddressProgress, useGetAddressProgressQuery } from '../generated/endpoints';

// Slim enough to leave the day view its 18 rows.
const strip = { mx: pageGutter, mt: -0.75, mb: 0.75, py: 0, minHeight: 28 };

/** How far the queue has got with a day's addresses. It draws nothing once none is waiting. */
export function PlacingProgress({ progress }: { progress: AddressProgress }) {
  const { t } = useTranslation('mf-map');
  const { total, waiting, geocoder_problem: problem } = progress;
  if (waiting === 0) return null;
  const isHeldUp = problem === 'down' || problem === 'throttling';
  return (
    <Alert
      severity={isHeldUp ? 'warning' : 'info'}
      sx={strip}
      action={
        <LinearProgress
          variant="determinate"
          value={(100 * (total - waiting)) / total}
          aria-label={t('addresses.progress')}
          sx={{ flex: 'none', width: { xs: 64, md: 160 } }}
        />
      }
    >
      {isHeldUp
        ? t(`addresses.heldUp.${problem}`, { count: waiting })
        : t('addresses.placing', { done: total - waiting, total })}
    </Alert>
  );
}

/** Reviewing a day reads all its jobs, so it waits for the table's first rows, and for the user to stop stepping. */
const SETTLE_MS = 700;

/** Above the day view: progress while addresses are being placed, then the way to those that need a look. */
export function AddressNotice({ date }: SlotData['day-notice']) {
  const { t } = useTranslation('mf-map');
  const [settledDate, setSettledDate] = useState<string>();
  useEffect(() => {
    const timer = setTimeout(() => setSettledDate(date), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [date]);
  const progress = useGetAddressProgressQuery({ date }, { skip: settledDate !== date }).currentData?.data;
  if (!progress) return null;
  const { waiting, doubtful, unplaced, geocoder_problem } = progress;
  if (waiting > 0 && (doubtful === 0 || !geocoder_problem)) return <PlacingProgress progress={progress} />;
  if (doubtful === 0) return null;
  return (
    <Alert
      severity="info"
      sx={strip}
      action={
        <Button
          component={AppLink}
          to={links.addresses(date)}
          variant="text"
          sx={{ flex: 'none', minHeight: 28, height: 28, py: 0 }}
        >
          {t('addresses.fix')}
        </Button>
      }
    >
      {unplaced === doubtful
        ? t('addresses.unplaced', { count: unplaced })
        : t('addresses.doubtful', { count: doubtful })}
      {waiting > 0 && ` ${t('addresses.alsoWaiting', { count: waiting })}`}
    </Alert>
  );
}
