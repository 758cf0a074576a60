import type { Feature } from '../../platform/feature';
import { forgetIdleSessions } from '../credentials/sessions';
import { ablyAuthRoute } from './ably-auth';
import { googleRoutes } from './google-routes';
import { installationRoute } from './installation';
import { linkRoutes } from './link-routes';
import { membershipRoutes } from './membership-routes';
import { mfaRoutes } from './mfa-routes';
import { ownSessionRoutes } from './own-session-routes';
import { ownUserRoutes } from './own-user';
import { profileRoute } from './profile';
import { sendAccountMail } from './send-account-mail';
import { sessionRoutes } from './session-routes';
import { userSocket } from './user-socket';

export const accounts: Feature = {
  routes: [
    installationRoute,
    ...sessionRoutes,
    ...googleRoutes,
    ...mfaRoutes,
    ...linkRoutes,
    profileRoute,
    ablyAuthRoute,
    ...ownUserRoutes,
    ...ownSessionRoutes,
    ...membershipRoutes,
  ],
  tasks: [sendAccountMail],
  socketCallers: [userSocket],
  schedules: [forgetIdleSessions],
};
