import type { Selectable } from 'kysely';
import type { Tables, TenantColumns } from '../../platform/database/tables';

declare module '../../platform/database/tables' {
  interface Tables {
    depots: TenantColumns & {
      id: string;
      name: string;
      address: string;
      lat: number;
      lng: number;
      /** Exactly one is, while there are any. */
      is_default: boolean;
      created_at: Date;
    };
  }
}

export type DepotRow = Selectable<Tables['depots']>;
