import Feature from 'ol/Feature.js';
import Point from 'ol/geom/Point.js';
import VectorLayer from 'ol/layer/Vector.js';
import OlMap from 'ol/Map.js';
import { fromLonLat } from 'ol/proj.js';
import Cluster from 'ol/source/Cluster.js';
import VectorSource from 'ol/source/Vector.js';

type Places = { lat: number; lng: number }[];
declare const PLACES: { jobs: Places; vans: Places };

// The baseline: the same points in OpenLayers' default style, with the jobs clustered, and nothing moving.
const sourceOf = (places: Places) =>
  new VectorSource({
    features: places.map(({ lat, lng }) => new Feature(new Point(fromLonLat([lng, lat])))),
  });

const jobs = sourceOf(PLACES.jobs);
const layers = [new Cluster({ source: jobs, distance: 36 }), sourceOf(PLACES.vans)].map(
  (source) => new VectorLayer({ source }),
);
new OlMap({ target: 'map', layers, controls: [] })
  .getView()
  .fit(jobs.getExtent() ?? [], { padding: [56, 56, 56, 56] });
