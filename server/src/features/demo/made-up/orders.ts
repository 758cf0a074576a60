import type { JobInput } from '../../jobs/changes/read-job-input';
import type { City } from './cities';
import type { Random } from './random';
import type { House } from './streets';

const FIRST_NAMES = [
  'Ada',
  'Bruno',
  'Chloe',
  'Dev',
  'Elif',
  'Femi',
  'Greta',
  'Hiro',
  'Ines',
  'Jonas',
  'Kira',
  'Luis',
  'Mei',
  'Noor',
  'Omar',
  'Priya',
];
const LAST_NAMES = [
  'Example',
  'Sample',
  'Specimen',
  'Madeup',
  'Notreal',
  'Fictional',
  'Pretend',
  'Placeholder',
];
const COMPANIES = [
  'Example Bakery',
  'Sample Dental',
  'Imaginary Books',
  'Pretend Pharmacy',
  'Fictional Florist',
];
const INSTRUCTIONS = [
  'Ring twice',
  'Side door, past the bins',
  'Ask at reception',
  'Call on arrival',
  'Third floor, no lift',
];
const GOODS = [
  { sku: 'BOX-S', description: 'Small parcel', kilograms: 1 },
  { sku: 'BOX-L', description: 'Large parcel', kilograms: 8 },
  { sku: 'COLD-1', description: 'Chilled box', kilograms: 4 },
  { sku: 'CRT-1', description: 'Drinks crate', kilograms: 12 },
  { sku: 'DOC-1', description: 'Documents', kilograms: 0.5 },
  { sku: 'PLT-1', description: 'Potted plant', kilograms: 3 },
];

export function makePhoneNumber(random: Random, city: City): string {
  return `${city.phonePrefix}${random.between(10, 99)}`;
}

/** Who wants what. Nobody can be reached at its phone number or e-mail address. */
export function makeOrder(random: Random, city: City, { address, place, zone }: House): JobInput {
  const [firstName, lastName] = [random.pick(FIRST_NAMES), random.pick(LAST_NAMES)];
  const goods = new Set([random.pick(GOODS), ...(random.chance(0.3) ? [random.pick(GOODS)] : [])]);
  const items = [...goods].map((item) => ({ ...item, quantity: random.between(1, 3) }));
  const isCollection = random.chance(0.12);
  return {
    type: isCollection ? 'Collection' : 'Delivery',
    deliver_to_collect_from: `${firstName} ${lastName}`,
    company_name: random.chance(0.2) ? random.pick(COMPANIES) : null,
    phone_number: makePhoneNumber(random, city),
    notify_email: `${firstName}.${lastName}@example.com`.toLowerCase(),
    address: `${address}, ${city.name}`,
    city: city.name,
    zone,
    address_lat: place.lat,
    address_lng: place.lng,
    instructions: random.chance(0.25) ? random.pick(INSTRUCTIONS) : null,
    payment_amount: !isCollection && random.chance(0.1) ? `${random.between(12, 90)}.50` : null,
    weight: items.reduce((sum, { kilograms, quantity }) => sum + kilograms * quantity, 0),
    items: items.map(({ sku, description, quantity }) => ({ sku, description, quantity })),
  };
}

const FAILURE_RATE = 0.05;
/** The last of the standard reasons, such as running out of time, would make no sense at a door. */
const LIKELY_REASONS = 4;

/** Why a visit failed, or null: most go well. */
export function makeFailure(random: Random, reasons: string[]): string | null {
  return random.chance(FAILURE_RATE) ? random.pick(reasons.slice(0, LIKELY_REASONS)) : null;
}
