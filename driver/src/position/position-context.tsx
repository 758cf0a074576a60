import type { Place } from '@kerbside/domain/driver/driver-actions';
import { createContext, type ReactNode, use, useEffect, useMemo, useRef, useState } from 'react';
import { usePhone, usePhoneState } from '../phone/phone-context';
import { type Fix, shouldReport } from './should-report';
import { type LocationProblem, watchPlace } from './watch-place';

interface Position {
  problem: LocationProblem | null;
  retry(): void;
  /** Where the phone is, if it knows. Proof never waits for a fix. */
  here(): Place | null;
}

const PositionContext = createContext<Position>({ problem: null, retry() {}, here: () => null });

export const usePosition = () => use(PositionContext);

/** Reports the van's position through the outbox, and only while there is work left: the rest is private. */
export function PositionReports({ isWorking, children }: { isWorking: boolean; children: ReactNode }) {
  const phone = usePhone();
  const intervalSeconds = usePhoneState().day?.location_interval_seconds;
  const [problem, setProblem] = useState<LocationProblem | null>(null);
  const [watch, setWatch] = useState<ReturnType<typeof watchPlace> | null>(null);
  const lastReported = useRef<Fix | null>(null);

  useEffect(() => {
    if (!isWorking) return;
    const started = watchPlace(setProblem, (place) => {
      const fix = { place, at: Date.now() };
      if (!shouldReport(fix, lastReported.current, intervalSeconds)) return;
      lastReported.current = fix;
      // A position that cannot be stored is not worth a warning: the next one replaces it.
      phone.record({ kind: 'position', job_id: null, payload: place }).catch(() => undefined);
    });
    setWatch(started);
    return started.stop;
  }, [phone, isWorking, intervalSeconds]);

  const position = useMemo(
    () => ({
      problem: isWorking ? problem : null,
      retry: () => watch?.restart(),
      here: () => watch?.here() ?? null,
    }),
    [isWorking, problem, watch],
  );
  return <PositionContext value={position}>{children}</PositionContext>;
}
