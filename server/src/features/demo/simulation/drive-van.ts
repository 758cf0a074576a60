import type { DriverDeed } from '@kerbside/domain/driver/driver-actions';
import type { DriverStop } from '@kerbside/domain/driver/driver-day';
import type { LatLng } from '@kerbside/domain/positions/distance';
import { newId } from '../../../platform/ids';
import { makeFailure } from '../made-up/orders';
import { drawDoorstep, drawSignature } from '../made-up/pictures';
import { createRandom } from '../made-up/random';
import type { PhoneState } from '../tables';
import type { driverApi } from './driver-api';
import { nextMove, type Situation } from './next-move';

type DriverApi = ReturnType<typeof driverApi>;

async function finishStop(
  api: DriverApi,
  stop: DriverStop,
  location: LatLng,
  failureReasons: string[],
): Promise<DriverDeed> {
  const random = createRandom(stop.do_number);
  const reason = failureReasons.length > 0 && makeFailure(random, failureReasons);
  if (reason) return { kind: 'fail', job_id: stop.id, payload: { reason, location } };

  const [signature_file_id, photoId] = [newId(), newId()];
  await api.upload(signature_file_id, await drawSignature(random));
  await api.upload(photoId, await drawDoorstep(random));
  const name = stop.deliver_to_collect_from;
  const payment = stop.payment_amount ? ({ amount: stop.payment_amount, method: 'cash' } as const) : null;
  return {
    kind: 'complete',
    job_id: stop.id,
    payload: { name, payment, location, signature_file_id, photo_file_ids: [photoId] },
  };
}

/** One van's turn, as its phone would take it: read the day, move, and send what happened. */
export async function driveVan(
  api: DriverApi,
  before: PhoneState,
  situation: Omit<Situation, 'stops'>,
): Promise<PhoneState> {
  const { stops, failure_reasons } = await api.readDay();
  const { state, speedKmh, headTo, finish } = nextMove(before, { ...situation, stops });
  const place = { lat: state.lat, lng: state.lng };

  const deeds: DriverDeed[] = [{ kind: 'position', job_id: null, payload: { ...place, speed: speedKmh } }];
  if (headTo) deeds.push({ kind: 'head_to', job_id: headTo.id, payload: {} });
  if (finish) {
    // What the visitor assigns always goes well.
    const reasons = situation.visitorsJobIds.has(finish.id) ? [] : failure_reasons[finish.type];
    deeds.push(await finishStop(api, finish, place, reasons));
  }
  await api.send(deeds, situation.now);
  return state;
}
