import { z } from 'zod';
import type { Fix } from '../positions/fix';
import type { SpeedUnit } from './tables';

const KMH_PER: Record<SpeedUnit, number> = { knots: 1.852, meters_per_second: 3.6, kilometers_per_hour: 1 };
/** Unix seconds will not reach this for millennia, and milliseconds passed it in 1973. */
const LEAST_MILLISECONDS = 1e11;

/** One message of the OsmAnd protocol. `fix` is null when it holds no readable position. */
export interface Report {
  deviceId: string;
  fix: (Omit<Fix, 'id' | 'vehicleId' | 'speedKmh'> & { speed?: number; speedUnit?: SpeedUnit }) | null;
}

const number = z.union([z.number(), z.string().trim().min(1).transform(Number)]).pipe(z.number());
const reading = number.optional().catch(undefined);
const timestamp = z
  .union([
    number.transform((value) => (value < LEAST_MILLISECONDS ? value * 1000 : value)),
    // A query turns an offset's plus into a space. A time with no zone is UTC, never the server's.
    z
      .string()
      .transform((text) => text.replace(/^(.{10}) /, '$1T').replace(' ', '+'))
      .pipe(z.string().regex(/^\d{4}-\d\d-\d\dT/))
      .transform((text) => Date.parse(/T.*[Z+-]/i.test(text) ? text : `${text}Z`)),
  ])
  .transform((milliseconds) => new Date(milliseconds))
  .pipe(z.date())
  .optional();

const fieldsSchema = z.object({
  lat: number,
  lon: number,
  timestamp,
  speed: reading,
  bearing: reading,
  heading: reading,
  accuracy: reading,
  batt: reading,
});

const jsonSchema = z.object({
  timestamp,
  coords: z.object({
    latitude: number,
    longitude: number,
    speed: reading,
    heading: reading,
    accuracy: reading,
  }),
  battery: z.object({ level: reading }).optional().catch(undefined),
});

const envelopeSchema = z.object({ device_id: z.string().catch(''), location: z.unknown() });

function fromFields(fields: Record<string, string>, now: Date): Report {
  const { data } = fieldsSchema.safeParse(fields);
  return {
    deviceId: fields.id ?? fields.deviceid ?? '',
    fix: data
      ? {
          lat: data.lat,
          lng: data.lon,
          trackedAt: data.timestamp ?? now,
          speed: data.speed,
          heading: data.bearing ?? data.heading,
          accuracyMeters: data.accuracy,
          batteryPercent: data.batt,
        }
      : null,
  };
}

function fromJson(text: string, now: Date): Report {
  let envelope: z.infer<typeof envelopeSchema>;
  try {
    envelope = envelopeSchema.parse(JSON.parse(text));
  } catch {
    return { deviceId: '', fix: null };
  }
  const { data } = jsonSchema.safeParse(envelope.location);
  const level = data?.battery?.level;
  return {
    deviceId: envelope.device_id,
    fix: data
      ? {
          lat: data.coords.latitude,
          lng: data.coords.longitude,
          trackedAt: data.timestamp ?? now,
          speed: data.coords.speed,
          speedUnit: 'meters_per_second',
          heading: data.coords.heading,
          accuracyMeters: data.coords.accuracy,
          batteryPercent: level === undefined ? undefined : level * 100,
        }
      : null,
  };
}

/** The content decides between JSON and a form, since trackers name its type carelessly. */
export function readReport(query: string, body: string, now: Date): Report {
  if (body.trimStart().startsWith('{')) return fromJson(body, now);
  return fromFields(Object.fromEntries(new URLSearchParams(`${query}&${body.trim()}`)), now);
}

export function toFix(
  { speed, speedUnit, ...fix }: NonNullable<Report['fix']>,
  vehicleId: string,
  deviceUnit: SpeedUnit,
): Fix {
  return {
    ...fix,
    vehicleId,
    // The protocol has no ids, so a fix that is sent again is known by its time.
    id: Math.abs(fix.trackedAt.getTime()).toString(16).padStart(32, '0'),
    speedKmh: speed === undefined ? null : speed * KMH_PER[speedUnit ?? deviceUnit],
  };
}
