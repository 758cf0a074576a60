import { useSyncExternalStore } from 'react';

export type Route =
  | { screen: 'day' }
  | { screen: 'pair'; code: string }
  | { screen: 'stop' | 'complete' | 'fail'; jobId: string };

export const DAY: Route = { screen: 'day' };

const lengthAtStart = history.length;

export function hrefOf(route: Route): string {
  if (route.screen === 'day') return '#/';
  return `#/${route.screen}/${route.screen === 'pair' ? route.code : route.jobId}`;
}

function readRoute(hash: string): Route {
  const [, screen, value] = hash.split('/');
  if (value && screen === 'pair') return { screen, code: value };
  if (value && (screen === 'stop' || screen === 'complete' || screen === 'fail')) {
    return { screen, jobId: value };
  }
  return DAY;
}

/** Leaves a screen whose work is done, so that the phone's Back button does not return to it. */
export function replaceRoute(route: Route): void {
  location.replace(hrefOf(route));
}

/** To the screen before, or to the day if the app was opened on this one. */
export function goBack(): void {
  if (history.length > lengthAtStart) history.back();
  else replaceRoute(DAY);
}

function subscribe(onChange: () => void) {
  window.addEventListener('hashchange', onChange);
  return () => window.removeEventListener('hashchange', onChange);
}

/** Five screens and no nesting: a router library would be a tenth of the app's weight. */
export function useRoute(): Route {
  return readRoute(useSyncExternalStore(subscribe, () => location.hash));
}
