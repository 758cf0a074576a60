/** The paths in the OpenAPI document, and so in generated endpoints, are relative to this. */
export const API_PREFIX = '/api/v2';

let configuredOrigin: string | undefined;

/** For a page that is hosted apart from the API, such as standalone tracking. */
export function setApiOrigin(origin: string): void {
  configuredOrigin = origin;
}

/** The absolute address of a path on the API's origin. */
export function apiUrl(path: string): string {
  return new URL(path, configuredOrigin ?? location.origin).href;
}
