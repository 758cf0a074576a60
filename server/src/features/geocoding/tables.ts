import type { GeocoderProblem, GeocodingSource } from '@kerbside/domain/addresses/placing';
import type { TenantColumns } from '../../platform/database/tables';

declare module '../../platform/database/tables' {
  interface Tables {
    known_places: TenantColumns & { address_key: string; lat: number; lng: number; source: GeocodingSource };
    geocoding_states: TenantColumns & { regions: string; problem: GeocoderProblem | null };
  }
}
