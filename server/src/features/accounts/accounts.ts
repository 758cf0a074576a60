import type { Feature } from '../../platform/feature';
import { forgetIdleSessions } from '../credentials/sessions';
import { installationRoute } from './installation';
import { profileRoute } from './profile';
import { sessionRoutes } from './session-routes';
import { userSocket } from './user-socket';

export const accounts: Feature = {
  routes: [installationRoute, ...sessionRoutes, profileRoute],
  socketCallers: [userSocket],
  schedules: [forgetIdleSessions],
};
