import { DayHeader } from '../day/day-header';
import { OnDay } from '../day/on-day';
import { CashUp } from './cash-up';

export function CashUpPage() {
  return (
    <OnDay>
      {(date) => (
        <>
          <DayHeader view="cods" date={date} />
          <CashUp key={date} date={date} />
        </>
      )}
    </OnDay>
  );
}
