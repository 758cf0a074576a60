import type { DriverStop } from '@kerbside/domain/driver/driver-day';
import { isOutcome } from '@kerbside/domain/jobs/job-status';
import {
  ArrowLeftRight,
  Clock,
  KeyRound,
  MessageSquareText,
  Package,
  Timer,
  User,
  Warehouse,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Fact, PlaceCard } from '../layout/place-card';
import { LockerPart } from '../lockers/locker-part';
import { usePhoneState } from '../phone/phone-context';
import { CashDue } from './cash-due';
import { recipientOf } from './describe-stop';
import { StopChip } from './stop-chip';
import { StopEta } from './stop-eta';
import { useStopFields } from './use-stop-fields';

export function StopCard({ stop, children }: { stop: DriverStop; children?: ReactNode }) {
  const { t } = useTranslation('driver');
  const { ownLabel } = useStopFields(stop);
  const isOpen = !isOutcome(stop.status);
  const awaitedFrom = usePhoneState().day?.hand_overs.find(
    ({ side, done_at, consignments }) =>
      side === 'take' && !done_at && consignments.some(({ job_id }) => job_id === stop.id),
  )?.other_vehicle.name;
  const { count } = stop.parcels;

  // An icon says enough for a field that keeps its standard meaning.
  function underOwnLabel(name: 'time_window' | 'instructions'): string | null {
    const label = ownLabel(name);
    return label && stop[name] ? t('stop.detail', { label, value: stop[name] }) : stop[name];
  }

  const facts = (
    <>
      <Fact icon={User} label={ownLabel('deliver_to_collect_from') ?? t('stop.recipient')}>
        {recipientOf(stop)}
      </Fact>
      <Fact icon={Clock} label={t('stop.window')}>
        {underOwnLabel('time_window')}
      </Fact>
      <Fact icon={Timer}>{isOpen && (stop.live_eta ?? stop.eta_time) && <StopEta stop={stop} />}</Fact>
      <Fact icon={Package}>{count > 1 && t('stop.parcels', { count })}</Fact>
      <Fact icon={Warehouse}>
        {stop.pick_up?.stage === 'done' && t('stop.pickedUp', { address: stop.pick_up_address })}
      </Fact>
      <Fact icon={ArrowLeftRight}>{awaitedFrom && t('stop.onOtherVan', { vehicle: awaitedFrom })}</Fact>
      <Fact icon={KeyRound}>{isOpen && stop.pin_check !== null && !stop.locker && t('stop.needsPin')}</Fact>
      <Fact icon={MessageSquareText} label={t('stop.instructions')}>
        {underOwnLabel('instructions')}
      </Fact>
    </>
  );

  return (
    <PlaceCard
      code={stop.do_number}
      chip={<StopChip stop={stop} />}
      title={stop.address}
      destination={stop.location ?? stop.address}
      phoneNumbers={stop.phone_number}
      facts={facts}
      banner={
        isOpen && (
          <>
            <LockerPart stop={stop} />
            <CashDue stop={stop} />
          </>
        )
      }
    >
      {children}
    </PlaceCard>
  );
}
