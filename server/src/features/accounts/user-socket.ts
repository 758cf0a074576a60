import type { SocketCaller } from '../../platform/live/live-socket';
import { authenticateToken } from '../credentials/user-caller';
import { audiencesOfUser } from './user-audiences';

export const userSocket: SocketCaller = {
  kind: 'user',
  recheckOn: 'Profile',
  async authenticate(token, services) {
    const { user, expiresAt } = await authenticateToken(services, token);
    return {
      organisationId: user.organisation.id,
      expiresAt,
      audiences: audiencesOfUser(user),
    };
  },
};
