import type { DriverDay } from '@kerbside/domain/driver/driver-day';
import type { ReactNode } from 'react';
import { arrangeDay, isUnderWay } from '../day/arrange-day';
import type { Route } from '../navigation/route';
import { CheckInScreen } from './check-in-screen';

interface StartOfDayProps {
  day: DriverDay;
  route: Route;
  children: ReactNode;
}

/** Holds the work back until each thing that comes before the first job is done, in the order given here. */
export function StartOfDay({ day, route, children }: StartOfDayProps) {
  // Neither midnight nor a new setting may stop a driver on the way to a door.
  if (isUnderWay(arrangeDay(day).next)) return children;
  if (day.shift.code_check !== null && !day.shift.checked_in_at)
    return <CheckInScreen day={day} linkedCode={route.screen === 'check-in' ? route.id : undefined} />;
  return children;
}
