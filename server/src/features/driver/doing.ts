import type { DriverActor } from '../../platform/actor';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import type { Signer } from '../../platform/signer';

/** What every use case behind a driver's action is given. */
export interface Doing {
  tx: TenantTransaction;
  driver: DriverActor;
  signer: Signer;
  /** On the server's clock. */
  happenedAt: Date;
}
