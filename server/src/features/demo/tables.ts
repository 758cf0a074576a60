import type { TenantColumns } from '../../platform/database/tables';

/** All that a simulated driver remembers between turns. */
export interface PhoneState {
  lat: number;
  lng: number;
  moved_at: Date;
  /** Set while the van stands at its stop. */
  arrived_at: Date | null;
}

declare module '../../platform/database/tables' {
  interface Tables {
    demos: TenantColumns & { depot_lat: number; depot_lng: number; next_turn_at: Date };
    demo_phones: TenantColumns & PhoneState & { vehicle_id: string; secret: string };
  }
}
