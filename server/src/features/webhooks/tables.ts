import type {
  WEBHOOK_CONTENT_TYPES,
  WEBHOOK_VERSIONS,
  WebhookSource,
  WebhookTrigger,
} from '@kerbside/domain/webhooks/webhook-rules';
import type { Selectable } from 'kysely';
import type { Tables, TenantColumns } from '../../platform/database/tables';

/** A delivery is `waiting` while an earlier one about the same job has yet to end at the same place. */
export const PENDING_STAGES = ['waiting', 'queued', 'sending'] as const;

declare module '../../platform/database/tables' {
  interface Tables {
    webhook_endpoints: TenantColumns & {
      id: string;
      source: Exclude<WebhookSource, 'job'>;
      user_id: string | null;
      url: string | null;
      triggers: WebhookTrigger[];
      version: (typeof WEBHOOK_VERSIONS)[number];
      content_type: (typeof WEBHOOK_CONTENT_TYPES)[number];
      username: string | null;
      sealed_secrets: string;
      active_since: Date;
      gone_at: Date | null;
    };
    webhook_deliveries: TenantColumns & {
      /** The `webhook-id` of every try. */
      id: string;
      /** For a job's own URL, the organisation's endpoint, whose format and signing secret it borrows. */
      endpoint_id: string;
      source: WebhookSource;
      /** What shares a limit on open requests: an endpoint, or the host of jobs' own URLs. */
      lane: string;
      url: string;
      /** Null for a test. */
      job_id: string | null;
      /** Of the job's history entry. */
      number: number;
      event: WebhookTrigger | 'test';
      do_number: string;
      /** The job as JSON. */
      body: string;
      stage: (typeof PENDING_STAGES)[number] | 'delivered' | 'failed' | 'skipped';
      due_at: Date;
      tries: number;
      tried_at: Date | null;
      response_status: number | null;
      message: string | null;
      created_at: Date;
    };
    /** The last history entry of a job that has been looked at. */
    webhook_cursors: TenantColumns & { job_id: string; number: number };
    /** When the sending task is next queued to run. */
    webhook_alarms: TenantColumns & { rings_at: Date };
  }
}

export type Endpoint = Selectable<Tables['webhook_endpoints']>;
export type Delivery = Selectable<Tables['webhook_deliveries']>;
