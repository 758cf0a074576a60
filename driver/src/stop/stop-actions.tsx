import type { DriverStop } from '@kerbside/domain/driver/driver-day';
import { Alert, Box, Button } from '@kerbside/ui';
import { Check, Truck } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { MainButton } from '../layout/main-button';
import { hrefOf } from '../navigation/route';
import { useRecord } from '../outbox/use-record';

interface StopActionsProps {
  stop: DriverStop;
  /** Also offers both outcomes before the van has set off, for a stop that it is already at. */
  showAll?: boolean;
}

/** The next thing to do for an open stop, as the main button, with its alternatives above. */
export function StopActions({ stop, showAll = false }: StopActionsProps) {
  const { t } = useTranslation('driver');
  const { record, isSaving, hasFailed } = useRecord();
  const isHeading = stop.status === 'head_to_delivery';
  const completeHref = hrefOf({ screen: 'complete', jobId: stop.id });
  const headTo = () => record(async () => ({ deed: { kind: 'head_to', job_id: stop.id, payload: {} } }));

  return (
    <>
      {hasFailed && <Alert severity="error">{t('outbox.cannotStore')}</Alert>}
      {(isHeading || showAll) && (
        <Box sx={{ display: 'flex', gap: 1, '& > *': { flex: 1, px: 1 } }}>
          <Button color="error" href={hrefOf({ screen: 'fail', jobId: stop.id })}>
            {t(`${stop.type}.fail`)}
          </Button>
          {!isHeading && <Button href={completeHref}>{t('stop.completeNow')}</Button>}
        </Box>
      )}
      {isHeading ? (
        <MainButton href={completeHref} startIcon={<Check />}>
          {t(`${stop.type}.complete`)}
        </MainButton>
      ) : (
        <MainButton onClick={headTo} disabled={isSaving} startIcon={<Truck />}>
          {t('stop.headTo')}
        </MainButton>
      )}
    </>
  );
}
