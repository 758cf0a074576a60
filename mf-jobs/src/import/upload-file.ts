import type { ApiError } from '@kerbside/api';

/** Sends a file to a presigned address. It rejects as an endpoint's `unwrap()` does. */
export async function uploadFile(url: string, file: File): Promise<void> {
  const response = await fetch(url, { method: 'PUT', body: file }).catch(() => {
    throw { status: 0, code: 'unreachable', errors: [] } satisfies ApiError;
  });
  if (!response.ok) throw { ...(await response.json().catch(() => ({}))), status: response.status };
}
