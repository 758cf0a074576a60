import { join } from 'node:path';

/** The time and distance matrix also gives up its search at a cost that follows from this. */
const MAX_MATRIX_METERS = 2_000_000;

const hierarchyLimits = {
  max_up_transitions: { 1: 400, 2: 100 },
  expand_within_distance: { 0: 1e8, 1: 20_000, 2: 5000 },
};

const limits = {
  max_distance: 5_000_000,
  max_locations: 50,
  max_matrix_distance: MAX_MATRIX_METERS,
  max_matrix_location_pairs: 100_000_000,
};

/** Valhalla's settings for the graph in `folder`. Its own generator needs Python. */
export function valhallaConfig(folder: string, snapMeters = 0) {
  return {
    logging: { type: '' },
    mjolnir: {
      tile_dir: join(folder, 'graph'),
      admin: join(folder, 'admins.sqlite'),
      max_cache_size: 500_000_000,
      include_bicycle: false,
      include_pedestrian: false,
    },
    loki: {
      actions: ['locate', 'route', 'sources_to_targets'],
      // With it, one point on an island fails a whole request.
      use_connectivity: false,
      service_defaults: {
        radius: 0,
        minimum_reachability: 50,
        search_cutoff: snapMeters,
        node_snap_tolerance: 5,
        street_side_tolerance: 5,
        street_side_max_distance: 1000,
        heading_tolerance: 60,
        mvt_min_zoom_road_class: [7, 7, 8, 11, 11, 12, 13, 14],
        mvt_cache_min_zoom: 11,
      },
    },
    thor: {
      // Several times faster than the default on a day's worth of nearby stops.
      source_to_target_algorithm: 'timedistancematrix',
      costmatrix: { hierarchy_limits: hierarchyLimits },
      bidirectional_astar: { hierarchy_limits: hierarchyLimits },
      unidirectional_astar: { hierarchy_limits: hierarchyLimits },
    },
    // From here on, most values are for services that we never call, and without which Valhalla does not start.
    meili: {
      mode: 'auto',
      customizable: [],
      default: {
        sigma_z: 4.07,
        gps_accuracy: 5,
        beta: 3,
        max_route_distance_factor: 5,
        max_route_time_factor: 5,
        max_search_radius: 100,
        breakage_distance: 2000,
        interpolation_distance: 10,
        search_radius: 50,
        geometry: false,
        route: true,
        turn_penalty_factor: 0,
      },
      grid: { size: 500, cache_size: 100_240 },
    },
    service_limits: {
      auto: limits,
      motorcycle: limits,
      truck: limits,
      // `use_tolls: 0` does not turn a truck or a motorcycle away; only `exclude_tolls` does, which needs this.
      allow_hard_exclusions: true,
      pedestrian: { ...limits, min_multimodal_walking_distance: 1, max_multimodal_walking_distance: 10_000 },
      centroid: { max_distance: 200_000, max_locations: 5 },
      skadi: { max_shape: 750_000, min_resample: 10 },
      status: { allow_verbose: false },
      isochrone: {
        max_contours: 4,
        max_time_contour: 120,
        max_distance: 25_000,
        max_locations: 1,
        max_distance_contour: 200,
      },
      trace: {
        max_distance: 200_000,
        max_gps_accuracy: 100,
        max_search_radius: 100,
        max_shape: 16_000,
        max_alternates: 3,
        max_alternates_shape: 100,
      },
      max_exclude_locations: 50,
      max_reachability: 100,
      max_radius: 200,
      max_timedep_distance: 500_000,
      max_alternates: 2,
      max_exclude_polygons_length: 10_000,
      max_exclude_polygons_vertices: 100,
      min_linear_cost_factor: 1,
      max_linear_cost_edges: 50_000,
    },
  };
}
