import { distanceMeters } from '@kerbside/domain/positions/distance';
import { useColorScheme } from '@kerbside/ui';
import type Feature from 'ol/Feature.js';
import type Point from 'ol/geom/Point.js';
import VectorLayer from 'ol/layer/Vector.js';
import VectorImageLayer from 'ol/layer/VectorImage.js';
import Cluster from 'ol/source/Cluster.js';
import VectorSource from 'ol/source/Vector.js';
import { useEffect, useMemo, useState } from 'react';
import { MARKER_FONT } from '../markers/label';
import { toCoordinate } from '../view/camera';
import { useLayerPointer } from '../view/layer-pointer';
import { useLayer, useMap, Z_INDEX } from '../view/map-context';
import { type JobMarker, jobsIn, syncJobFeatures, toJobFeature } from './job-features';
import { createJobStyler, highlightStyle } from './job-styles';

const CLUSTER_PIXELS = 36;
/** Among streets, jobs cluster only where their markers would touch. */
const STREET_LEVEL = { zoom: 15, clusterPixels: 20 };
/** No zoom parts jobs that are this close. */
const SAME_DOOR_METERS = 12;

interface JobsLayerProps {
  /** Keep the array's identity between renders. */
  jobs: readonly JobMarker[];
  selectedId: string | null;
  hoveredId: string | null;
  /** Ringed, as is any cluster that holds one. Keep the set's identity between renders. */
  pickedIds?: ReadonlySet<string>;
  onSelect(id: string): void;
  /** When given, a click calls this in place of `onSelect`, with all the jobs of a cluster. */
  onPick?(ids: string[]): void;
  onHover(id: string | null): void;
}

function createLayers() {
  const source = new VectorSource<Feature<Point>>();
  const highlights = new VectorSource<Feature<Point>>();
  const clusters = new Cluster({ source, distance: CLUSTER_PIXELS, minDistance: CLUSTER_PIXELS });
  return {
    source,
    clusters,
    highlights,
    // Kept as a picture, so that neither a drag nor a moving van draws the jobs again.
    layer: new VectorImageLayer({ source: clusters, zIndex: Z_INDEX.jobs }),
    highlightLayer: new VectorLayer({ source: highlights, zIndex: Z_INDEX.highlights }),
  };
}

/** Jobs by status, clustered. The chosen job and the one pointed at stand out of their clusters. */
export function JobsLayer({
  jobs,
  selectedId,
  hoveredId,
  pickedIds,
  onSelect,
  onPick,
  onHover,
}: JobsLayerProps) {
  const { camera } = useMap();
  const { colors } = useColorScheme();
  const [{ source, clusters, highlights, layer, highlightLayer }] = useState(createLayers);
  const [hasFont, setHasFont] = useState(false);
  useLayer(layer);
  useLayer(highlightLayer);

  useEffect(() => {
    const note = () => setHasFont(true);
    document.fonts?.load(MARKER_FONT).then(note, note);
  }, []);
  // Counts that were drawn before the font arrived would keep the fallback's shapes.
  const styleOf = useMemo(() => createJobStyler(colors), [colors, hasFont]);
  useEffect(
    () => layer.setStyle((cluster) => styleOf(jobsIn(cluster), pickedIds)),
    [layer, styleOf, pickedIds],
  );

  useEffect(() => {
    function suitZoom() {
      const isClose = (camera.view.getZoom() ?? 0) >= STREET_LEVEL.zoom;
      const pixels = isClose ? STREET_LEVEL.clusterPixels : CLUSTER_PIXELS;
      if (pixels !== clusters.getDistance()) clusters.setDistance(pixels);
    }
    camera.view.on('change:resolution', suitZoom);
    return () => camera.view.un('change:resolution', suitZoom);
  }, [camera, clusters]);

  useEffect(() => {
    syncJobFeatures(source, jobs);
    layer.changed();
  }, [source, layer, jobs]);

  useEffect(() => {
    for (const job of jobs.filter(({ id }) => id === selectedId || id === hoveredId)) {
      const feature = toJobFeature(job);
      feature.setStyle(highlightStyle(job, job.id === selectedId, colors));
      highlights.addFeature(feature);
    }
    return () => highlights.clear(true);
  }, [highlights, jobs, selectedId, hoveredId, colors]);

  useLayerPointer(layer, {
    onClick(cluster) {
      const members = jobsIn(cluster);
      if (onPick) return onPick(members.map(({ id }) => id));
      // Clicking a stack of jobs at one door again goes on to the next of them.
      const next = members[(members.findIndex(({ id }) => id === selectedId) + 1) % members.length];
      if (next && members.every((job) => distanceMeters(job, next) <= SAME_DOOR_METERS)) onSelect(next.id);
      else camera.zoomTo(members.map(toCoordinate));
    },
    onHover(cluster) {
      const [job, another] = cluster ? jobsIn(cluster) : [];
      onHover(job && !another ? job.id : null);
    },
  });

  return null;
}
