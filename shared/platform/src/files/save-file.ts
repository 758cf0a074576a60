import { apiUrl } from '@kerbside/api';

/** The server may know itself by another name than the page does, such as 127.0.0.1 for localhost. */
export const reachableUrl = (url: string) => apiUrl(new URL(url).pathname);

/** Hands a file to the browser's downloads, and stays on the page. */
export function saveFile(href: string, name: string): void {
  Object.assign(document.createElement('a'), { href, download: name }).click();
}
