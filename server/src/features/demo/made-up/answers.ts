import type { CompletePayload } from '@kerbside/domain/driver/driver-actions';
import type { DriverStop } from '@kerbside/domain/driver/driver-day';
import type { PodSettings, PodStep } from '@kerbside/domain/driver/pod-settings';
import type { Random } from './random';

const FEEDBACK = ['On time, thank you.', 'Friendly driver.', 'Well packed.', 'Please ring first next time.'];
const OPTIONAL_SHARE = 0.5;

/** What a driver fills in at a door: all that is mandatory, and some of the rest. */
export function makeAnswers(random: Random, stop: DriverStop, settings: PodSettings): CompletePayload {
  const answers = (step: PodStep) =>
    settings[step] === 'required' || (settings[step] === 'optional' && random.chance(OPTIONAL_SHARE));
  const serialNumber = () => `SN-${random.between(100_000, 999_999)}`;
  const hasSerials = answers('serial_numbers');
  return {
    name: settings.name === 'off' ? null : (stop.deliver_to_collect_from ?? 'Reception'),
    items: stop.items.map(({ id, description, sku, quantity }) => ({
      id,
      name: description ?? sku,
      quantity,
      serial_numbers: hasSerials ? [serialNumber()] : [],
    })),
    ...(hasSerials && stop.items.length === 0 && { serial_number: serialNumber() }),
    ...(answers('scan') && { is_scanned: true }),
    ...(answers('temperature') && { temperature: String(random.between(20, 60) / 10) }),
    ...(answers('hold_time') && { hold_time: random.between(1, 8) }),
    ...(answers('rating') && {
      goods_service_rating: random.between(3, 5),
      driver_rating: random.between(4, 5),
    }),
    ...(answers('feedback') && { customer_feedback: random.pick(FEEDBACK) }),
    ...(settings.note === 'required' && { note: 'Handed over at the door' }),
  };
}
