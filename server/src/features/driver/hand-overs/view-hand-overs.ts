import type { DriverHandOver } from '@kerbside/domain/driver/driver-day';
import { isClosed } from '@kerbside/domain/jobs/job-status';
import { parcelCount } from '@kerbside/domain/labels/parcel-code';
import { anyOf } from '../../../platform/database/any-of';
import type { TenantTransaction } from '../../../platform/database/tenant-transaction';

/** A van's hand-overs on a date. One that has no job left to pass on is left out. */
export async function viewHandOvers(
  tx: TenantTransaction,
  vehicleId: string,
  date: string,
): Promise<DriverHandOver[]> {
  const handOvers = await tx.db
    .selectFrom('hand_overs')
    .innerJoin('vehicles', (join) =>
      join.on((row) =>
        row.or([
          row('from_vehicle_id', '=', vehicleId).and('to_vehicle_id', '=', row.ref('vehicles.id')),
          row('to_vehicle_id', '=', vehicleId).and('from_vehicle_id', '=', row.ref('vehicles.id')),
        ]),
      ),
    )
    .selectAll('hand_overs')
    .select(['name', 'mobile_number'])
    .where('date', '=', date)
    .orderBy('hand_overs.id')
    .execute();
  if (handOvers.length === 0) return [];
  const jobs = await tx.db
    .selectFrom('jobs')
    .select(['id', 'do_number', 'status', 'vehicle_id', 'number_of_shipping_labels'])
    .where('id', '=', anyOf(handOvers.flatMap(({ job_ids }) => job_ids)))
    .where('deleted_at', 'is', null)
    .orderBy('do_number')
    .execute();

  return handOvers.flatMap(({ name, mobile_number, lat, lng, ...handOver }): DriverHandOver[] => {
    const isGiver = handOver.from_vehicle_id === vehicleId;
    // The taker's word settles it for both; the giver's only for the giver.
    const doneAt = (isGiver && handOver.given_at) || handOver.received_at;
    const passed = jobs.filter(
      ({ id, vehicle_id, status }) =>
        handOver.job_ids.includes(id) &&
        vehicle_id === handOver.to_vehicle_id &&
        (doneAt || !isClosed(status)),
    );
    if (passed.length === 0) return [];
    return [
      {
        id: handOver.id,
        side: isGiver ? 'give' : 'take',
        other_vehicle: { name, mobile_number },
        address: handOver.address,
        location: lat === null || lng === null ? null : { lat, lng },
        eta_time: handOver.eta_time,
        sequence: isGiver ? null : handOver.sequence,
        consignments: passed.map((job) => ({
          job_id: job.id,
          do_number: job.do_number,
          parcel_count: parcelCount(job),
        })),
        done_at: doneAt?.toISOString() ?? null,
      },
    ];
  });
}
