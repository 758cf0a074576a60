import type { TenantColumns } from '../../platform/database/tables';

/** An `upload` is a user's file as it came, and an `export` one that we made; a `proof` or `logo` is an image that we encoded. */
export type FilePurpose = 'upload' | 'export' | 'proof' | 'logo';

declare module '../../platform/database/tables' {
  interface Tables {
    files: TenantColumns & {
      id: string;
      purpose: FilePurpose;
      name: string;
      mime_type: string;
      size_bytes: number;
      /** A user's id, or a driver's vehicle's. */
      created_by: string | null;
      created_at: Date;
    };
  }
}
