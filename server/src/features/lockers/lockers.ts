import type { Feature } from '../../platform/feature';
import { settingsRoutes } from '../../platform/settings/settings-routes';
import { userCaller } from '../credentials/user-caller';
import { announceAllDriverDays } from '../driver/announce-driver-days';
import { bookingRoutes } from './bookings/booking-routes';
import { tellRecipient } from './bookings/tell-recipient';
import { lockerSettings } from './locker-settings';
import { lspUserRoutes } from './lsp-users/lsp-user-routes';
import { stationRoutes } from './stations/station-routes';

export const lockers: Feature = {
  routes: [
    ...stationRoutes,
    ...bookingRoutes,
    ...lspUserRoutes,
    ...settingsRoutes(lockerSettings, {
      url: '/settings/lockers',
      operation: 'LockerSettings',
      caller: userCaller,
      afterSave: ({ tx }) => announceAllDriverDays(tx),
    }),
  ],
  tasks: [tellRecipient],
};
