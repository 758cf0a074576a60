import type { StatusGroup } from '@kerbside/domain/jobs/job-status';
import type { LatLng } from '@kerbside/domain/positions/distance';
import Feature, { type FeatureLike } from 'ol/Feature.js';
import Point from 'ol/geom/Point.js';
import { toCoordinate } from '../view/camera';

export interface JobMarker extends LatLng {
  id: string;
  /** Shown while the marker is chosen or pointed at. */
  label: string;
  group: StatusGroup;
}

export function toJobFeature(job: JobMarker): Feature<Point> {
  return new Feature({ geometry: new Point(toCoordinate(job)), job });
}

export function jobsIn(cluster: FeatureLike): JobMarker[] {
  const members: Feature[] = cluster.get('features');
  return members.map((member) => member.get('job'));
}
