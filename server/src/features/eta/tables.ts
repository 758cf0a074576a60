import type { TenantColumns } from '../../platform/database/tables';

export interface LiveEta {
  job_id: string;
  /** The row speaks only while its job has this vehicle and this date. */
  vehicle_id: string;
  date: string;
  eta: Date;
  /** It is after the job's window. */
  is_late: boolean;
}

declare module '../../platform/database/tables' {
  interface Tables {
    live_etas: TenantColumns & LiveEta;
  }
}
