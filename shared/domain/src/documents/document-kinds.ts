import type { Permission, Role } from '../access/permissions';

export const DOCUMENT_KINDS = ['labels', 'pods', 'manifests'] as const;
export type DocumentKind = (typeof DOCUMENT_KINDS)[number];

export const DOCUMENT_PERMISSIONS = {
  labels: 'jobs.print',
  pods: 'jobs.view',
  manifests: 'jobs.print',
} as const satisfies Record<DocumentKind, Permission>;

/** A Customer prints their own labels, but no van's round. */
export function canPrint(kind: DocumentKind, role: Role | null, has: (permission: Permission) => boolean) {
  return has(DOCUMENT_PERMISSIONS[kind]) && !(kind === 'manifests' && role === 'customer');
}
