import { loadTranslations } from '@kerbside/platform/i18n';
import { type ComponentType, useEffect, useState } from 'react';
import type { LockerDetailsProps } from './locker-details';

let loaded: ComponentType<LockerDetailsProps> | undefined;

/**
 * Most drivers never see a locker, so its part is fetched only once the day has one; the service worker keeps it too.
 * A stop can be finished without it.
 */
export function useLockerDetails(isNeeded: boolean) {
  const [Details, setDetails] = useState(() => loaded);
  useEffect(() => {
    if (!isNeeded || Details) return;
    Promise.all([
      import('./locker-details'),
      loadTranslations({ driver: () => import('../../locales/lockers/en.json') }),
    ]).then(
      ([{ LockerDetails }]) => {
        loaded = LockerDetails;
        setDetails(() => LockerDetails);
      },
      () => undefined,
    );
  }, [isNeeded, Details]);
  return Details;
}

export function LockerPart(props: LockerDetailsProps) {
  const Details = useLockerDetails(Boolean(props.stop.locker));
  return Details && <Details {...props} />;
}
