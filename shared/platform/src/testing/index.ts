export { makeProfile } from './make-profile';
export { mockApi } from './mock-api';
export { mockLiveSocket } from './mock-live-socket';
export { renderScreen } from './render-screen';
export type { ScreenOptions } from './screen-harness';
