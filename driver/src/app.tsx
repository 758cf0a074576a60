import type { DriverDay } from '@kerbside/domain/driver/driver-day';
import { arrangeStops } from './day/arrange-stops';
import { DayScreen } from './day/day-screen';
import { hrefOf, type Route, useRoute } from './navigation/route';
import { PairingLinkScreen } from './pairing/pairing-link-screen';
import { PairingScreen } from './pairing/pairing-screen';
import { usePhoneState } from './phone/phone-context';
import { useSync } from './phone/use-sync';
import { PositionReports } from './position/position-context';
import { ProofScreen } from './proof/proof-screen';
import { MissingStopScreen, StopScreen } from './stop/stop-screen';

export function App() {
  const route = useRoute();
  const { day } = usePhoneState();
  useSync();

  if (route.screen === 'pair') return <PairingLinkScreen key={route.code} code={route.code} />;
  if (!day) return <PairingScreen />;
  return (
    <PositionReports isWorking={arrangeStops(day.stops).next !== undefined}>
      <WorkScreen key={hrefOf(route)} route={route} day={day} />
    </PositionReports>
  );
}

function WorkScreen({ route, day }: { route: Exclude<Route, { screen: 'pair' }>; day: DriverDay }) {
  if (route.screen === 'day') return <DayScreen day={day} />;
  if (route.screen !== 'stop') return <ProofScreen day={day} jobId={route.jobId} kind={route.screen} />;
  const stop = day.stops.find(({ id }) => id === route.jobId);
  return stop ? <StopScreen stop={stop} /> : <MissingStopScreen />;
}
