import { useSyncExternalStore } from 'react';

const PLAIN_SCREENS = ['load', 'map', 'end', 'checks'] as const;
/** Each is about one thing: a job, a hand-over, a checklist or a code. */
const SCREENS_WITH_ID = [
  'pair',
  'check-in',
  'check',
  'end-check',
  'stop',
  'complete',
  'fail',
  'pick-up',
  'fail-pick-up',
  'hand-over',
] as const;

export type Route =
  | { screen: 'day' | (typeof PLAIN_SCREENS)[number] }
  | { screen: (typeof SCREENS_WITH_ID)[number]; id: string };

export const DAY: Route = { screen: 'day' };

const lengthAtStart = history.length;

export function hrefOf(route: Route): string {
  if ('id' in route) return `#/${route.screen}/${route.id}`;
  return route.screen === 'day' ? '#/' : `#/${route.screen}`;
}

function readRoute(hash: string): Route {
  const [, name, id] = hash.split('/');
  const screen = SCREENS_WITH_ID.find((known) => known === name);
  if (screen && id) return { screen, id };
  return { screen: PLAIN_SCREENS.find((known) => known === name) ?? 'day' };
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

/** A dozen screens and no nesting: a router library would be a tenth of the app's weight. */
export function useRoute(): Route {
  return readRoute(useSyncExternalStore(subscribe, () => location.hash));
}
