import { addDays, dateInZone } from '@kerbside/domain/dates/calendar-date';
import { checkInPath } from '@kerbside/domain/driver/short-code';
import { z } from 'zod';
import { defineRoute } from '../../../platform/http/route';
import { settingsRoutes } from '../../../platform/settings/settings-routes';
import { userCaller } from '../../credentials/user-caller';
import { announceAllDriverDays } from '../announce-driver-days';
import { checkInSettings, readCheckInCodes } from './check-in-code';

/** So that a depot can print its week in one go. */
const DAYS_LISTED = 7;

const codeSchema = z
  .object({ date: z.string(), code: z.string(), url: z.string() })
  .meta({ id: 'CheckInCode' });

export const checkInRoutes = [
  ...settingsRoutes(checkInSettings, {
    url: '/settings/check_in',
    operation: 'CheckInSettings',
    caller: userCaller,
    afterSave: ({ tx }) => announceAllDriverDays(tx),
  }),

  defineRoute({
    method: 'GET',
    url: '/settings/check_in/codes',
    operationId: 'listCheckInCodes',
    summary: 'List the check-in codes of today and the next six days',
    tag: 'Settings',
    internal: true,
    caller: userCaller,
    permission: 'settings.manage',
    feature: null,
    reply: z.object({ data: z.array(codeSchema) }),
    async handle({ tx, caller, services }) {
      const { codeOf } = await readCheckInCodes(tx, services.signer);
      const today = dateInZone(tx.now, caller.organisation.timeZone);
      const dates = Array.from({ length: DAYS_LISTED }, (_, days) => addDays(today, days));
      return {
        data: dates.map((date) => ({
          date,
          code: codeOf(date),
          url: services.publicUrl + checkInPath(codeOf(date)),
        })),
      };
    },
  }),
];
