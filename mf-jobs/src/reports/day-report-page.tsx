import { DayHeader } from '../day/day-header';
import { OnDay } from '../day/on-day';
import { ReportFrame } from './report-frame';
import { DAY_REPORT } from './report-pages';
import { useSections } from './use-sections';

function DayReport({ date }: { date: string }) {
  const sections = useSections({ from: date, to: date })(DAY_REPORT);
  return (
    <>
      <DayHeader view="report" date={date} />
      <ReportFrame sections={sections} keyFigures={DAY_REPORT.keyFigures} />
    </>
  );
}

export function DayReportPage() {
  return <OnDay>{(date) => <DayReport date={date} />}</OnDay>;
}
