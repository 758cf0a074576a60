import { dateInZone } from '@kerbside/domain/dates/calendar-date';
import type { DriverShift } from '@kerbside/domain/driver/driver-day';
import { checkValue } from '@kerbside/domain/driver/short-code';
import { addSeconds } from '../../../platform/clock';
import { anyOf } from '../../../platform/database/any-of';
import type { TenantTransaction } from '../../../platform/database/tenant-transaction';
import type { Signer } from '../../../platform/signer';
import type { Doing } from '../doing';
import { readCheckInCodes } from './check-in-code';

/** A phone passes on only codes that fit its own check, so an honest one almost never sends a wrong code. */
const MAX_WRONG_CODES_AN_HOUR = 5;

const dateOf = ({ driver, happenedAt }: Doing) => dateInZone(happenedAt, driver.organisation.timeZone);

async function saveShift(
  { tx, driver }: Doing,
  date: string,
  change: { checked_in_at: Date } | { ended_at: Date },
) {
  await tx.db
    .insertInto('shifts')
    .values({ vehicle_id: driver.id, date, ...change })
    .onConflict((conflict) => conflict.columns(['organisation_id', 'vehicle_id', 'date']).doUpdateSet(change))
    .execute();
}

async function isGuessing({ tx, driver }: Doing): Promise<boolean> {
  const wrong = await tx.db
    .selectFrom('driver_actions')
    .select('id')
    // Only flagged actions have content, and only they are indexed by arrival.
    .where('content', 'is not', null)
    .where('received_at', '>', addSeconds(tx.now, -3600))
    .where('vehicle_id', '=', driver.id)
    .where('flag', '=', 'wrong_code')
    .limit(MAX_WRONG_CODES_AN_HOUR)
    .execute();
  return wrong.length === MAX_WRONG_CODES_AN_HOUR;
}

/** The code must be that of the day on which it was entered. */
export async function checkIn(doing: Doing, code: string): Promise<'wrong_code' | null> {
  const { codeOf } = await readCheckInCodes(doing.tx, doing.signer);
  const date = dateOf(doing);
  if (code !== codeOf(date) || (await isGuessing(doing))) return 'wrong_code';
  await saveShift(doing, date, { checked_in_at: doing.happenedAt });
  return null;
}

export async function endDay(doing: Doing, date: string): Promise<null> {
  await saveShift(doing, date, { ended_at: doing.happenedAt });
  return null;
}

/** Either day's check-in will do for a round that runs past midnight. */
export async function hasSkippedCheckIn(doing: Doing, jobDate: string): Promise<boolean> {
  if (!(await readCheckInCodes(doing.tx, doing.signer)).isRequired) return false;
  const shift = await doing.tx.db
    .selectFrom('shifts')
    .select('date')
    .where('vehicle_id', '=', doing.driver.id)
    .where('date', 'in', [jobDate, dateOf(doing)])
    .where('checked_in_at', 'is not', null)
    .executeTakeFirst();
  return !shift;
}

export async function readShifts(tx: TenantTransaction, vehicleIds: string[], date: string) {
  const shifts = await tx.db
    .selectFrom('shifts')
    .select(['vehicle_id', 'checked_in_at', 'ended_at'])
    .where('vehicle_id', '=', anyOf(vehicleIds))
    .where('date', '=', date)
    .execute();
  return new Map(shifts.map((shift) => [shift.vehicle_id, shift]));
}

export async function viewShift(
  tx: TenantTransaction,
  signer: Signer,
  vehicleId: string,
  date: string,
): Promise<DriverShift> {
  const { isRequired, codeOf } = await readCheckInCodes(tx, signer);
  const shift = (await readShifts(tx, [vehicleId], date)).get(vehicleId);
  return {
    code_check: isRequired ? checkValue(codeOf(date)) : null,
    checked_in_at: shift?.checked_in_at?.toISOString() ?? null,
    ended_at: shift?.ended_at?.toISOString() ?? null,
  };
}
