import type { StatusGroup } from '@kerbside/domain/jobs/job-status';
import type { LatLng } from '@kerbside/domain/positions/distance';
import Feature, { type FeatureLike } from 'ol/Feature.js';
import Point from 'ol/geom/Point.js';
import type VectorSource from 'ol/source/Vector.js';
import { toCoordinate } from '../view/camera';

export interface JobMarker extends LatLng {
  id: string;
  /** Shown while the marker is chosen or pointed at. */
  label: string;
  group: StatusGroup;
}

export function toJobFeature(job: JobMarker): Feature<Point> {
  const feature = new Feature({ geometry: new Point(toCoordinate(job)), job });
  feature.setId(job.id);
  return feature;
}

export function jobsIn(cluster: FeatureLike): JobMarker[] {
  const members: Feature[] = cluster.get('features');
  return members.map((member) => member.get('job'));
}

/** Makes the source hold these jobs. One that has not moved is changed in place, which spares clustering again. */
export function syncJobFeatures(source: VectorSource<Feature<Point>>, jobs: readonly JobMarker[]): void {
  const unmatched = new Set(source.getFeatures());
  const added: Feature<Point>[] = [];
  for (const job of jobs) {
    const feature = source.getFeatureById(job.id);
    const shown: JobMarker | undefined = feature?.get('job');
    if (feature && shown?.lat === job.lat && shown.lng === job.lng) {
      feature.set('job', job, true);
      unmatched.delete(feature);
    } else added.push(toJobFeature(job));
  }
  if (unmatched.size > 0) source.removeFeatures([...unmatched]);
  if (added.length > 0) source.addFeatures(added);
}
