import { fontFamily } from '@kerbside/ui';
import type { Vehicle } from './use-fleet';

export function HeadingTo({ vehicle }: { vehicle: Vehicle }) {
  return (
    <>
      <span style={{ fontFamily: fontFamily.mono }}>{vehicle.heading_to}</span> {vehicle.heading_to_address}
    </>
  );
}
