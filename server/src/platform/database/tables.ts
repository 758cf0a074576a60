import type { Generated } from 'kysely';

/** Filled in by the database from the transaction's organisation. */
export interface TenantColumns {
  organisation_id: Generated<string>;
}

/** Every table, for Kysely. Each feature adds its own in its `tables.ts`, by declaration merging. */
export interface Tables {
  installation_secrets: { name: string; value: string };
  throttles: { key: string; hits: number; resets_at: Date };
  idempotency_keys: TenantColumns & {
    caller_id: string;
    key: string;
    request_hash: string;
    reply: string | null;
    created_at: Date;
  };
}
