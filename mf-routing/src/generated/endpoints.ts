// Generated from the OpenAPI document and endpoints.json by `npm run generate`. Do not edit.
import { apiWithTags, provideTags } from "@kerbside/api";
const injectedRtkApi = apiWithTags(["Depot","RoutingSettings","Vehicle","Job"]).injectEndpoints({
  endpoints: (build) => ({
    mfRoutingGetInstallation: build.query<
      GetInstallationApiResponse,
      GetInstallationApiArg
    >({
      query: () => ({ url: `/installation` }),
      providesTags: provideTags([]),
    }),
    mfRoutingUndoJobAction: build.mutation<
      UndoJobActionApiResponse,
      UndoJobActionApiArg
    >({
      query: (queryArg) => ({
        url: `/jobs/undo`,
        method: "POST",
        body: queryArg.body,
      }),
      invalidatesTags: ["Job"],
    }),
    mfRoutingListVehicles: build.query<ListVehiclesApiResponse, ListVehiclesApiArg>({
      query: (queryArg) => ({
        url: `/vehicles`,
        params: {
          page: queryArg.page,
          limit: queryArg.limit,
          query: queryArg.query,
          ids: queryArg.ids,
          disabled: queryArg.disabled,
          sort: queryArg.sort,
          date: queryArg.date,
        },
      }),
      providesTags: provideTags(["Vehicle"]),
    }),
    mfRoutingListDepots: build.query<ListDepotsApiResponse, ListDepotsApiArg>({
      query: () => ({ url: `/depots` }),
      providesTags: provideTags(["Depot"]),
    }),
    mfRoutingCreateDepot: build.mutation<CreateDepotApiResponse, CreateDepotApiArg>({
      query: (queryArg) => ({
        url: `/depots`,
        method: "POST",
        body: queryArg.body,
      }),
      invalidatesTags: ["Depot"],
    }),
    mfRoutingUpdateDepot: build.mutation<UpdateDepotApiResponse, UpdateDepotApiArg>({
      query: (queryArg) => ({
        url: `/depots/${encodeURIComponent(String(queryArg.id))}`,
        method: "PUT",
        body: queryArg.body,
      }),
      invalidatesTags: ["Depot"],
    }),
    mfRoutingDeleteDepot: build.mutation<DeleteDepotApiResponse, DeleteDepotApiArg>({
      query: (queryArg) => ({
        url: `/depots/${encodeURIComponent(String(queryArg.id))}`,
        method: "DELETE",
        params: {
          move_to: queryArg.moveTo,
        },
      }),
      invalidatesTags: ["Depot", "Vehicle"],
    }),
    mfRoutingGetRoutingDefaults: build.query<
      GetRoutingDefaultsApiResponse,
      GetRoutingDefaultsApiArg
    >({
      query: () => ({ url: `/routing_defaults` }),
      providesTags: provideTags(["RoutingSettings"]),
    }),
    mfRoutingSuggestFitIn: build.query<SuggestFitInApiResponse, SuggestFitInApiArg>({
      query: (queryArg) => ({
        url: `/replanning/jobs/${encodeURIComponent(String(queryArg.id))}/suggestions`,
      }),
      providesTags: provideTags([]),
    }),
    mfRoutingFitInJob: build.mutation<FitInJobApiResponse, FitInJobApiArg>({
      query: (queryArg) => ({
        url: `/replanning/jobs/${encodeURIComponent(String(queryArg.id))}/fit_in`,
        method: "POST",
        body: queryArg.body,
      }),
      invalidatesTags: ["Job", "Vehicle"],
    }),
    mfRoutingPreviewReplan: build.mutation<
      PreviewReplanApiResponse,
      PreviewReplanApiArg
    >({
      query: (queryArg) => ({
        url: `/replanning/vehicles/${encodeURIComponent(String(queryArg.id))}/preview`,
        method: "POST",
        body: queryArg.body,
      }),
      invalidatesTags: [],
    }),
    mfRoutingApplyReplan: build.mutation<ApplyReplanApiResponse, ApplyReplanApiArg>({
      query: (queryArg) => ({
        url: `/replanning/vehicles/${encodeURIComponent(String(queryArg.id))}/apply`,
        method: "POST",
        body: queryArg.body,
      }),
      invalidatesTags: ["Job", "Vehicle"],
    }),
  }),
  overrideExisting: "throw",
});
export { injectedRtkApi as packageApi };
export type GetInstallationApiResponse = /** status 200 Default Response */ {
  data: Installation;
};
export type GetInstallationApiArg = void;
export type UndoJobActionApiResponse = /** status 200 Default Response */ {
  data: ActionOutcome;
};
export type UndoJobActionApiArg = {
  body: {
    data: {
      action_id: string;
    };
  };
};
export type ListVehiclesApiResponse = /** status 200 Default Response */ {
  data: Vehicle[];
  total_count: number;
  links: PageLinks;
};
export type ListVehiclesApiArg = {
  page?: number;
  limit?: number;
  /** Part of the name */
  query?: string;
  ids?: string;
  /** Only inactive vehicles, or only active ones */
  disabled?: string;
  sort?: "name" | "-name" | "created_at" | "-created_at";
  /** The day whose progress is wanted; today when absent */
  date?: string;
};
export type ListDepotsApiResponse = /** status 200 Default Response */ {
  data: Depot[];
};
export type ListDepotsApiArg = void;
export type CreateDepotApiResponse = /** status 201 Default Response */ {
  data: Depot;
};
export type CreateDepotApiArg = {
  body: {
    data: DepotFieldsInput;
  };
};
export type UpdateDepotApiResponse = /** status 200 Default Response */ {
  data: Depot;
};
export type UpdateDepotApiArg = {
  id: string;
  body: {
    data: DepotFieldsInput;
  };
};
export type DeleteDepotApiResponse = unknown;
export type DeleteDepotApiArg = {
  /** The depot that its vehicles move to. Without it, a depot in use is not deleted */
  moveTo?: string | "none";
  id: string;
};
export type GetRoutingDefaultsApiResponse = /** status 200 Default Response */ {
  data: {
    service_minutes: number;
    hand_over_minutes: number;
    eta_adjustment_minutes: number;
    live_eta: boolean;
    work_from: string;
    work_to: string;
    return_to_start: boolean;
    considers_traffic: boolean;
    avoid_tolls: boolean;
    retain_assignments: boolean;
    balance: boolean;
  };
};
export type GetRoutingDefaultsApiArg = void;
export type SuggestFitInApiResponse = /** status 200 Default Response */ {
  data: FitInSuggestions;
};
export type SuggestFitInApiArg = {
  id: string;
};
export type FitInJobApiResponse = /** status 200 Default Response */ {
  data: Replanned;
};
export type FitInJobApiArg = {
  id: string;
  body: {
    data: {
      vehicle_id: string;
      /** The preview's job ids, in its order */
      job_ids: string[];
      /** The vehicle that the caller saw the job on */
      seen_vehicle_id: string | null;
      /** Also sends a job that drivers cannot see yet to the phone */
      release?: boolean;
    };
  };
};
export type PreviewReplanApiResponse = /** status 200 Default Response */ {
  data: ReplanProposal;
};
export type PreviewReplanApiArg = {
  id: string;
  body: {
    data: {
      date: string;
      /** Where the parcels change vans: nowhere, where the van is now, or a depot's id */
      hand_over: ("none" | "van") | string;
      strategy: "spare" | "spread";
      /** Those that may take the stops */
      vehicle_ids: string[];
    };
  };
};
export type ApplyReplanApiResponse = /** status 200 Default Response */ {
  data: Replanned;
};
export type ApplyReplanApiArg = {
  id: string;
  body: {
    data: {
      date: string;
      /** Where the parcels change vans: nowhere, where the van is now, or a depot's id */
      hand_over: ("none" | "van") | string;
      rounds: {
        vehicle_id: string;
        /** The preview's job ids, in its order */
        job_ids: string[];
      }[];
    };
  };
};
export type Installation = {
  sign_up_open: boolean;
  demo_enabled: boolean;
  mail_enabled: boolean;
  google_client_id: string | null;
  recaptcha_site_key: string | null;
  basemap: {
    tiles_url: string | null;
  };
};
export type ErrorReply = {
  code: string;
  message: string;
  errors?: {
    field: string;
    codes: string[];
    message: string;
    [key: string]: unknown;
  }[];
  /** A batch's entries that were not refused */
  data?: unknown[];
};
export type RefusedJobs = {
  id: string;
  do_number: string | null;
  code: string;
  message: string;
}[];
export type ActionOutcome = {
  done_count: number;
  refused: RefusedJobs;
  /** For POST /jobs/undo; null if it cannot be undone */
  action_id: string | null;
};
export type Vehicle = {
  id: string;
  name: string;
  mobile_number: string | null;
  groups: {
    id: string;
    name: string;
  }[];
  contractor_group_id: string | null;
  contractor_group_name: string | null;
  zones: string[];
  /** Kilometres an hour. Null uses the organisation's limit; 0 raises no alert */
  speed_limit: number | null;
  /** Minutes, likewise */
  stationary_limit: number | null;
  capacity_kg: number | null;
  capacity_m3: number | null;
  capacity_units: number | null;
  /** Null is planned as a car */
  mode: ("car" | "motorcycle" | "truck" | "heavy_truck") | null;
  /** The fastest that a plan expects it to go. Null uses its mode's */
  max_speed_kph: number | null;
  /** Null follows the routing settings */
  considers_traffic: boolean | null;
  /** Null is the default depot */
  start_depot_id: string | null;
  /** Null follows the routing settings */
  end_depot_id: string | null;
  /** HH:MM. Null follows the routing settings */
  work_from: string | null;
  work_to: string | null;
  /** HH:MM: the start of the window in which the break falls */
  break_from: string | null;
  break_to: string | null;
  break_minutes: number | null;
  disabled: boolean;
  created_at: string;
  /** The ID of the paired phone */
  kerbside_id: string | null;
  paired_at: string | null;
  os_and_version: string | null;
  app_version: string | null;
  /** When the phone last reached the server */
  connected_at: string | null;
  checked_in_at: string | null;
  tracker: {
    speed_unit: "knots" | "meters_per_second" | "kilometers_per_hour";
    created_at: string;
  } | null;
  /** How often it should report while it moves */
  location_interval_seconds: number;
  status: "connected" | "no_gps" | "disconnected";
  connection: "on" | "off";
  gps: boolean;
  lat: number | null;
  lng: number | null;
  /** Degrees clockwise from north */
  heading: number | null;
  /** Kilometres an hour */
  speed: number | null;
  /** Percent */
  battery: number | null;
  tracked_at: string | null;
  address: string | null;
  /** Kilometres driven on the date */
  distance: number | null;
  /** Kilometres an hour */
  max_speed: number | null;
  /** Kilometres an hour, while moving */
  avg_speed: number | null;
  /** Where it drove on the date asked for as `route`, as an encoded polyline */
  route: string | null;
  /** The D.O. number of the job that it is on its way to */
  heading_to: string | null;
  heading_to_id: string | null;
  heading_to_address: string | null;
  /** Its latest proof among the jobs of the date */
  last_pod_at: string | null;
  /** Its jobs on the date */
  progress: {
    total: number;
    finished: number;
  };
};
export type PageLinks = {
  first: string | null;
  prev: string | null;
  next: string | null;
  last: string | null;
};
export type Depot = {
  id: string;
  name: string;
  address: string;
  address_lat: number;
  address_lng: number;
  /** Where vehicles with no start depot of their own start */
  is_default: boolean;
  created_at: string;
};
export type DepotFieldsInput = {
  name?: string | null;
  address?: string | null;
  address_lat?: number | string | null;
  address_lng?: number | string | null;
  is_default?: boolean | null;
  [key: string]: unknown;
};
export type ProposedRound = {
  vehicle_id: string;
  vehicle_name: string;
  has_begun: boolean;
  /** Driving and service */
  added_seconds: number;
  added_meters: number;
  /** HH:MM; null when unknown or after midnight */
  end_time: string | null;
  warnings: (
    "job_window" | "route_window" | "group" | "capacity" | "zone" | "no_road"
  )[];
  stops: {
    /** Null for a hand-over */
    job_id: string | null;
    do_number: string;
    address: string;
    /** HH:MM; null when unknown or after midnight */
    eta_time: string | null;
    /** HH:MM; null when unknown or after midnight */
    window_from: string | null;
    /** HH:MM; null when unknown or after midnight */
    window_to: string | null;
    is_new: boolean;
    is_late: boolean;
  }[];
};
export type FitInSuggestions = {
  do_number: string;
  address: string;
  /** The one that has the job now */
  vehicle_id: string | null;
  is_released: boolean;
  /** Its parcel must be on board before the van can serve it */
  needs_loading: boolean;
  is_estimate: boolean;
  /** The best first */
  suggestions: ProposedRound[];
};
export type Replanned = {
  moved_count: number;
  /** For POST /jobs/undo */
  action_id: string;
};
export type ReplanProposal = {
  finished_count: number;
  moved_count: number;
  is_estimate: boolean;
  rounds: ProposedRound[];
};

export const endpoints = {
  listDepots: injectedRtkApi.endpoints.mfRoutingListDepots,
  getRoutingDefaults: injectedRtkApi.endpoints.mfRoutingGetRoutingDefaults,
  getInstallation: injectedRtkApi.endpoints.mfRoutingGetInstallation,
  suggestFitIn: injectedRtkApi.endpoints.mfRoutingSuggestFitIn,
  listVehicles: injectedRtkApi.endpoints.mfRoutingListVehicles,
  createDepot: injectedRtkApi.endpoints.mfRoutingCreateDepot,
  updateDepot: injectedRtkApi.endpoints.mfRoutingUpdateDepot,
  deleteDepot: injectedRtkApi.endpoints.mfRoutingDeleteDepot,
  fitInJob: injectedRtkApi.endpoints.mfRoutingFitInJob,
  previewReplan: injectedRtkApi.endpoints.mfRoutingPreviewReplan,
  applyReplan: injectedRtkApi.endpoints.mfRoutingApplyReplan,
  undoJobAction: injectedRtkApi.endpoints.mfRoutingUndoJobAction,
};
export const useListDepotsQuery = endpoints.listDepots.useQuery;
export const useLazyListDepotsQuery = endpoints.listDepots.useLazyQuery;
export const useGetRoutingDefaultsQuery = endpoints.getRoutingDefaults.useQuery;
export const useLazyGetRoutingDefaultsQuery = endpoints.getRoutingDefaults.useLazyQuery;
export const useGetInstallationQuery = endpoints.getInstallation.useQuery;
export const useLazyGetInstallationQuery = endpoints.getInstallation.useLazyQuery;
export const useSuggestFitInQuery = endpoints.suggestFitIn.useQuery;
export const useLazySuggestFitInQuery = endpoints.suggestFitIn.useLazyQuery;
export const useListVehiclesQuery = endpoints.listVehicles.useQuery;
export const useLazyListVehiclesQuery = endpoints.listVehicles.useLazyQuery;
export const useCreateDepotMutation = endpoints.createDepot.useMutation;
export const useUpdateDepotMutation = endpoints.updateDepot.useMutation;
export const useDeleteDepotMutation = endpoints.deleteDepot.useMutation;
export const useFitInJobMutation = endpoints.fitInJob.useMutation;
export const usePreviewReplanMutation = endpoints.previewReplan.useMutation;
export const useApplyReplanMutation = endpoints.applyReplan.useMutation;
export const useUndoJobActionMutation = endpoints.undoJobAction.useMutation;
