import { isClosed } from '@kerbside/domain/jobs/job-status';
import { systemActor } from '../../platform/actor';
import { readSettings } from '../../platform/settings/settings';
import { readOrganisation } from '../credentials/read-actor';
import { JobBatch } from '../jobs/changes/job-batch';
import type { JobSubscriber } from '../jobs/changes/job-subscribers';
import type { JobRow } from '../jobs/tables';
import { undeletedVehicles } from './find-vehicles';
import type { VehicleRow } from './tables';
import { vehicleSettings } from './vehicle-settings';

function covers({ zones, group_ids, contractor_group_id }: VehicleRow, job: JobRow): boolean {
  return (
    (zones ?? []).some((zone) => zone.toLowerCase() === job.zone?.toLowerCase()) &&
    (group_ids.length === 0 || group_ids.includes(job.group_id ?? '')) &&
    (job.contractor_group_id === null || job.contractor_group_id === contractor_group_id)
  );
}

/** Gives each new, unassigned job to the vehicle that covers its zone. Where several do, a person chooses. */
export const assignByZone: JobSubscriber = {
  name: 'assign-by-zone',
  events: ['created'],
  async run({ changes }, { inTenant }) {
    const ids = changes.map(({ job_id }) => job_id);
    await inTenant(async (tx) => {
      const organisation =
        (await readSettings(tx, vehicleSettings)).assign_by_zone && (await readOrganisation(tx));
      if (!organisation) return;
      const fleet = await undeletedVehicles(tx)
        .selectAll()
        .where('disabled', '=', false)
        .forShare()
        .execute();

      const batch = await JobBatch.lock(tx, systemActor(organisation), ids);
      for (const id of ids) {
        batch.change(id, (draft) => {
          if (draft.job.vehicle_id || isClosed(draft.job.status)) return;
          const [vehicle, another] = fleet.filter((candidate) => covers(candidate, draft.job));
          if (vehicle && !another) draft.assign(vehicle.id);
        });
      }
      await batch.save();
    });
  },
};
