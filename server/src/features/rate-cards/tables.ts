import type { PriceLine, UnpricedReason } from '@kerbside/domain/pricing/price-line';
import type { CalculationStatus } from '@kerbside/domain/pricing/price-status';
import type { LookupTable, Modifier, RateCard } from '@kerbside/domain/pricing/rate-card';
import type { TenantColumns } from '../../platform/database/tables';

export interface Stamps {
  version: number;
  created_at: string;
  updated_at: string;
  updated_by: string;
}

/** Each table's row as `to_jsonb` gives it, which is how it is read: decimals are numbers, instants text. */
export interface Rules {
  rate_cards: RateCard & Stamps & { group_ids: string[] };
  price_modifiers: Modifier & Stamps;
  lookup_tables: LookupTable & Stamps;
}
export type RuleTable = keyof Rules;

declare module '../../platform/database/tables' {
  interface Tables {
    rate_cards: TenantColumns & Rules['rate_cards'];
    price_modifiers: TenantColumns & Rules['price_modifiers'];
    lookup_tables: TenantColumns & Rules['lookup_tables'];
    repricings: TenantColumns & { run_id: string };
    job_prices: TenantColumns & {
      job_id: string;
      attached_card_id: string | null;
      rate_card_id: string | null;
      calculation_status: CalculationStatus;
      amount: string | null;
      lines: PriceLine[] | null;
      reason: UnpricedReason | null;
    };
  }
}
