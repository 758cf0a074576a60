import type { Feature } from '../../platform/feature';
import { settingsRoutes } from '../../platform/settings/settings-routes';
import { userCaller } from '../credentials/user-caller';
import { announceToMembers } from '../users/announce-to-members';
import { checkSettings } from './check-settings';
import { checklistRoutes } from './checklists/checklist-routes';
import { exportRoute } from './export/export-route';
import { exportInBackground } from './export/make-export';
import { submissionRoutes } from './submissions/submission-routes';

export const vehicleChecks: Feature = {
  routes: [
    ...checklistRoutes,
    ...submissionRoutes,
    exportRoute,
    ...settingsRoutes(checkSettings, {
      url: '/settings/vehicle_checks',
      operation: 'VehicleCheckSettings',
      caller: userCaller,
      afterSave: async ({ tx }) => announceToMembers(tx, 'VehicleCheck'),
    }),
  ],
  tasks: [exportInBackground],
};
