export { DestinationLayer } from './destination/destination-layer';
export type { JobMarker } from './jobs/job-features';
export { JobsLayer } from './jobs/jobs-layer';
export { RouteLayer } from './route/route-layer';
export type { PositionFeed, Van } from './vans/van-fleet';
export { VansLayer } from './vans/vans-layer';
export { type MapHandle, MapView } from './view/map-view';
