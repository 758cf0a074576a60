import { type SlotData, usePermission } from '@kerbside/platform';
import { SilentVansCard } from './silent-vans-card';
import { UnplacedCard } from './unplaced-card';

export function MapCards({ date }: SlotData['home-card']) {
  const canFixAddresses = usePermission('jobs.assign');
  const canSeeVehicles = usePermission('vehicles.view');
  return (
    <>
      {canFixAddresses && <UnplacedCard date={date} />}
      {canSeeVehicles && <SilentVansCard date={date} />}
    </>
  );
}
