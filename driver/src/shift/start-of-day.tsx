import type { DriverDay } from '@kerbside/domain/driver/driver-day';
import type { ReactNode } from 'react';
import { ChecksScreen, dueChecklist } from '../checks/checks-screen';
import { arrangeDay, isUnderWay } from '../day/arrange-day';
import type { Route } from '../navigation/route';
import { CheckInScreen } from './check-in-screen';

interface StartOfDayProps {
  day: DriverDay;
  route: Route;
  children: ReactNode;
}

const AT_A_DOOR: Route['screen'][] = ['complete', 'fail', 'pick-up', 'fail-pick-up', 'hand-over'];

/** Holds the work back until each thing that comes before the first job is done, in the order given here. */
export function StartOfDay({ day, route, children }: StartOfDayProps) {
  const { next } = arrangeDay(day);
  // Neither midnight nor a new setting may stop a driver on the way to a door.
  if (isUnderWay(next)) return children;
  if (day.shift.code_check !== null && !day.shift.checked_in_at)
    return <CheckInScreen day={day} linkedCode={route.screen === 'check-in' ? route.id : undefined} />;
  // A driver with no stop to go to is not held up, nor is one at a door with proof half taken.
  const due = next && !AT_A_DOOR.includes(route.screen) && dueChecklist(day, 'start');
  if (due) return <ChecksScreen day={day} checklistId={due.id} stage="start" isGate />;
  return children;
}
