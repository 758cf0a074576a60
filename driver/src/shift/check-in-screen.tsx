import type { DriverDay } from '@kerbside/domain/driver/driver-day';
import { passesCheck, SHORT_CODE_DIGITS } from '@kerbside/domain/driver/short-code';
import { Alert, Box, EmptyState } from '@kerbside/ui';
import { ScanQrCode } from 'lucide-react';
import { useEffect, useEffectEvent, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useDayFormats } from '../day/use-day-formats';
import { Screen } from '../layout/screen';
import { DAY, replaceRoute } from '../navigation/route';
import { NotStoredAlert } from '../outbox/not-stored-alert';
import { OutboxNotices } from '../outbox/outbox-notices';
import { useRecord } from '../outbox/use-record';
import { Scanner } from '../scan/scanner';
import { signal } from '../scan/signal';

/** `linkedCode` is from the depot's QR code, opened by the phone's own camera. */
export function CheckInScreen({ day, linkedCode }: { day: DriverDay; linkedCode?: string }) {
  const { t } = useTranslation('driver');
  const format = useDayFormats();
  const { record, hasFailed } = useRecord();
  const [isWrong, setIsWrong] = useState(false);
  const check = day.shift.code_check;

  async function enter(text: string) {
    // The QR code holds a link that ends in the code.
    const code = text.slice(text.lastIndexOf('/') + 1).replace(/\s/g, '');
    const passes = passesCheck(code, check);
    setIsWrong(!passes);
    signal(passes ? 'good' : 'bad');
    if (!passes) return;
    replaceRoute(DAY);
    await record({ kind: 'check_in', job_id: null, payload: { code } });
  }

  const enterLinked = useEffectEvent(enter);
  // Tried again when the phone, opened on yesterday's list, gets today's.
  useEffect(() => {
    if (linkedCode && check !== null) void enterLinked(linkedCode);
  }, [linkedCode, check]);

  return (
    <Screen title={day.vehicle.name} subtitle={format.date(day.date)}>
      <OutboxNotices />
      <Box sx={{ display: 'flex', mb: -3 }}>
        <EmptyState
          icon={ScanQrCode}
          title={t('checkIn.title')}
          description={t('checkIn.description', { digits: SHORT_CODE_DIGITS })}
        />
      </Box>
      <Scanner label={t('checkIn.code')} isMain isNumeric onCode={enter} />
      {isWrong && <Alert severity="error">{t('checkIn.wrong', { date: format.date(day.date) })}</Alert>}
      {hasFailed && <NotStoredAlert />}
    </Screen>
  );
}
