import type { DriverDay } from '@kerbside/domain/driver/driver-day';
import { useChangeSignal } from './changes/office-changes';
import { ChecksScreen } from './checks/checks-screen';
import { arrangeDay, isUnderWay } from './day/arrange-day';
import { DayScreen } from './day/day-screen';
import { HandOverScreen } from './hand-over/hand-over-screen';
import { useLockerDetails } from './lockers/locker-part';
import { MapScreen } from './map/map-screen';
import { hrefOf, type Route, useRoute } from './navigation/route';
import { PairingLinkScreen } from './pairing/pairing-link-screen';
import { PairingScreen } from './pairing/pairing-screen';
import { LoadScreen } from './parcels/load-screen';
import { usePhoneState } from './phone/phone-context';
import { useSync } from './phone/use-sync';
import { PickUpScreen } from './pick-up/pick-up-screen';
import { PositionReports } from './position/position-context';
import { ProofScreen } from './proof/proof-screen';
import { EndOfDayScreen } from './shift/end-of-day-screen';
import { StartOfDay } from './shift/start-of-day';
import { needsPickUp } from './stop/describe-stop';
import { MissingStopScreen, StopScreen } from './stop/stop-screen';

/** A driver who has ended the day with stops left is at work again only once they set off for one. */
function isWorking(day: DriverDay): boolean {
  const { next } = arrangeDay(day);
  return day.shift.ended_at ? isUnderWay(next) : next !== undefined;
}

export function App() {
  const route = useRoute();
  const { day } = usePhoneState();
  useSync();
  useChangeSignal();
  useLockerDetails(Boolean(day?.stops.some(({ locker }) => locker)));

  if (route.screen === 'pair') return <PairingLinkScreen key={route.id} code={route.id} />;
  if (!day) return <PairingScreen />;
  return (
    <StartOfDay day={day} route={route}>
      <PositionReports isWorking={isWorking(day) || route.screen === 'complete' || route.screen === 'fail'}>
        <WorkScreen key={hrefOf(route)} route={route} day={day} />
      </PositionReports>
    </StartOfDay>
  );
}

function WorkScreen({ route, day }: { route: Route; day: DriverDay }) {
  switch (route.screen) {
    case 'load':
      return <LoadScreen day={day} />;
    case 'map':
      return <MapScreen day={day} />;
    case 'end':
      return <EndOfDayScreen day={day} />;
    case 'checks':
      return <ChecksScreen day={day} />;
    case 'check':
      return <ChecksScreen day={day} checklistId={route.id} />;
    case 'end-check':
      return <ChecksScreen day={day} checklistId={route.id} stage="end" />;
    case 'complete':
    case 'fail':
      return <ProofScreen day={day} jobId={route.id} kind={route.screen} />;
    case 'hand-over': {
      const handOver = day.hand_overs.find(({ id }) => id === route.id);
      return handOver ? <HandOverScreen day={day} handOver={handOver} /> : <MissingStopScreen />;
    }
    case 'stop':
    case 'pick-up':
    case 'fail-pick-up': {
      const stop = day.stops.find(({ id }) => id === route.id);
      if (!stop) return <MissingStopScreen />;
      if (route.screen === 'stop' || !needsPickUp(stop)) return <StopScreen day={day} stop={stop} />;
      return <PickUpScreen day={day} stop={stop} step={route.screen === 'pick-up' ? 'complete' : 'fail'} />;
    }
    default:
      return <DayScreen day={day} />;
  }
}
