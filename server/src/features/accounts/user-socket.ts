import { audiences } from '../../platform/live/audiences';
import type { SocketCaller } from '../../platform/live/live-socket';
import { authenticateToken } from '../credentials/user-caller';
import { jobAudiencesOf } from '../jobs/job-access';
import { vehicleAudiencesOf } from '../vehicles/vehicle-access';

export const userSocket: SocketCaller = {
  kind: 'user',
  recheckOn: 'Profile',
  async authenticate(token, services) {
    const { user, expiresAt } = await authenticateToken(services, token);
    return {
      organisationId: user.organisation.id,
      expiresAt,
      audiences: [
        audiences.members(),
        audiences.user(user.id),
        ...(user.permissions.has('jobs.view') ? jobAudiencesOf(user) : []),
        ...(user.permissions.has('vehicles.view') ? vehicleAudiencesOf(user) : []),
      ],
    };
  },
};
