import { type Audience, audiences } from '../../platform/live/audiences';
import type { UserActor } from '../credentials/read-actor';
import { jobAudiencesOf } from '../jobs/job-access';
import { vehicleAudiencesOf } from '../vehicles/vehicle-access';

/** All that a user may hear, on either transport. */
export function audiencesOfUser(user: UserActor): Audience[] {
  return [
    audiences.members(),
    audiences.user(user.id),
    ...(user.permissions.has('jobs.view') ? jobAudiencesOf(user) : []),
    ...(user.permissions.has('vehicles.view') ? vehicleAudiencesOf(user) : []),
  ];
}
