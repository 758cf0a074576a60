import type { DriverDeed } from '@kerbside/domain/driver/driver-actions';
import type { DriverDay, DriverStop } from '@kerbside/domain/driver/driver-day';
import type { LatLng } from '@kerbside/domain/positions/distance';
import { isDue } from '@kerbside/domain/vehicle-checks/driver-checklist';
import { newId } from '../../../platform/ids';
import { makeAnswers } from '../made-up/answers';
import { makeCheckAnswers } from '../made-up/check-answers';
import { makeFailure } from '../made-up/orders';
import { drawDoorstep, drawSignature, drawWheel } from '../made-up/pictures';
import { createRandom, type Random } from '../made-up/random';
import type { PhoneState } from '../tables';
import type { CodesTold } from './codes-told';
import type { driverApi } from './driver-api';
import { nextMove, type Situation } from './next-move';

type DriverApi = ReturnType<typeof driverApi>;

/** Now and then a proof is given from down the street, about 110 m off, so that there is a flag to see. */
const ASTRAY = { share: 0.08, degrees: 0.001 };

interface Visit {
  stop: DriverStop;
  place: LatLng;
  /** What the visitor assigns always goes well. */
  goesWell: boolean;
}

async function uploadPictures(api: DriverApi, random: Random, draw: typeof drawDoorstep, count: number) {
  const ids = Array.from({ length: count }, newId);
  for (const id of ids) await api.upload(id, await draw(random));
  return ids;
}

async function finishStop(
  api: DriverApi,
  told: CodesTold,
  day: DriverDay,
  visit: Visit,
): Promise<DriverDeed> {
  const { stop, place, goesWell } = visit;
  const settings = stop.locker?.pod ?? day.pod[stop.type];
  const random = createRandom(stop.do_number);
  const reason = !goesWell && makeFailure(random, day.failure_reasons[stop.type]);
  const isAstray = !goesWell && random.chance(ASTRAY.share);
  const location = isAstray ? { ...place, lat: place.lat + ASTRAY.degrees } : place;
  if (reason) {
    const photo_file_ids = await uploadPictures(api, random, drawDoorstep, Number(settings.failure_photo));
    return { kind: 'fail', job_id: stop.id, payload: { reason, location, photo_file_ids } };
  }

  const photos = Math.min(Math.max(1, settings.min_photos), settings.max_photos);
  const signatures = Number(settings.signature !== 'off');
  const payload = {
    ...makeAnswers(random, stop, settings),
    location,
    signature_file_id: (await uploadPictures(api, random, drawSignature, signatures))[0],
    photo_file_ids: await uploadPictures(api, random, drawDoorstep, photos),
    payment: stop.payment_amount ? ({ amount: stop.payment_amount, method: 'cash' } as const) : null,
    locker: stop.locker && { booking_id: stop.locker.booking_id },
    pin: settings.pin ? await told.pin(stop.id) : null,
  };
  return { kind: 'complete', job_id: stop.id, payload };
}

/** The start checks that are due, such as one that the visitor has just made mandatory. */
async function checkVan(
  api: DriverApi,
  { checklists = [], date, vehicle }: DriverDay,
): Promise<DriverDeed[]> {
  const deeds: DriverDeed[] = [];
  for (const { id, version_id, items } of checklists.filter((checklist) => isDue(checklist, 'start'))) {
    const random = createRandom(vehicle.name + date);
    const answers = await makeCheckAnswers(random, items, () => uploadPictures(api, random, drawWheel, 1));
    const payload = { checklist_id: id, version_id, stage: 'start', date, answers } as const;
    deeds.push({ kind: 'vehicle_check', job_id: null, payload });
  }
  return deeds;
}

/** One van's turn, as its phone would take it: read the day, move, and send what happened. */
export async function driveVan(
  api: DriverApi,
  told: CodesTold,
  before: PhoneState,
  situation: Omit<Situation, 'stops'>,
): Promise<PhoneState> {
  const day = await api.readDay();
  const { stops, shift } = day;
  const { state, speedKmh, headTo, finish } = nextMove(before, { ...situation, stops });
  const place = { lat: state.lat, lng: state.lng };

  const deeds: DriverDeed[] = [{ kind: 'position', job_id: null, payload: { ...place, speed: speedKmh } }];
  if (shift.code_check !== null && !shift.checked_in_at)
    deeds.push({ kind: 'check_in', job_id: null, payload: { code: await told.checkIn(day.date) } });
  deeds.push(...(await checkVan(api, day)));
  for (const { id, done_at } of day.hand_overs)
    if (!done_at) deeds.push({ kind: 'hand_over', job_id: null, payload: { hand_over_id: id } });
  if (headTo) deeds.push({ kind: 'head_to', job_id: headTo.id, payload: {} });

  const atDoor = finish ?? (state.arrived_at && stops.find(({ status }) => status === 'head_to_delivery'));
  if (atDoor && !atDoor.arrived_at && day.pod[atDoor.type].arrival !== 'off')
    deeds.push({ kind: 'arrive', job_id: atDoor.id, payload: { location: place } });
  if (finish) {
    const goesWell = situation.visitorsJobIds.has(finish.id);
    deeds.push(await finishStop(api, told, day, { stop: finish, place, goesWell }));
  }
  await api.send(deeds, situation.now);
  return state;
}
