export { makeProfile } from './make-profile';
export { mockApi } from './mock-api';
export { renderScreen } from './render-screen';
export type { ScreenOptions } from './screen-harness';
