// Generated from the OpenAPI document and endpoints.json by `npm run generate`. Do not edit.
import { apiWithTags, provideTags } from "@kerbside/api";
const injectedRtkApi = apiWithTags(["Tracking"]).injectEndpoints({
  endpoints: (build) => ({
    mfTrackingGetPodDownload: build.query<
      GetPodDownloadApiResponse,
      GetPodDownloadApiArg
    >({
      query: (queryArg) => ({
        url: `/download-pod/${encodeURIComponent(String(queryArg.key))}`,
      }),
      providesTags: provideTags([]),
    }),
    mfTrackingGetTracking: build.query<GetTrackingApiResponse, GetTrackingApiArg>({
      query: (queryArg) => ({
        url: `/tracking/${encodeURIComponent(String(queryArg.t))}/${encodeURIComponent(String(queryArg.k))}`,
      }),
      providesTags: provideTags(["Tracking"]),
    }),
  }),
  overrideExisting: "throw",
});
export { injectedRtkApi as packageApi };
export type GetPodDownloadApiResponse = /** status 200 Default Response */ {
  data: PodDownload;
};
export type GetPodDownloadApiArg = {
  key: string;
};
export type GetTrackingApiResponse = /** status 200 Default Response */ {
  data: Tracking;
};
export type GetTrackingApiArg = {
  t: string;
  k: string;
};
export type PodDownload = {
  sender: {
    name: string;
    logo_url: string | null;
  };
  type: "Delivery" | "Collection";
  do_number: string;
  time_zone: string;
  pod_at: string | null;
  expires_at: string;
  pdf_url: string;
  tiff_url: string;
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
export type TrackingStep = {
  stage:
    | "info_received"
    | "scheduled"
    | "out_for_delivery"
    | "heading_to"
    | "completed"
    | "completed_partial"
    | "failed"
    | "on_hold"
    | "return"
    | "cancelled";
  happened_at: string;
};
export type Tracking = {
  sender: {
    name: string;
    logo_url: string | null;
    address: string | null;
    phone: string | null;
    email: string | null;
    message: string | null;
    time_zone: string;
    today: string;
  };
  type: "Delivery" | "Collection";
  do_number: string;
  stage:
    | "info_received"
    | "scheduled"
    | "out_for_delivery"
    | "heading_to"
    | "completed"
    | "completed_partial"
    | "failed"
    | "on_hold"
    | "return"
    | "cancelled";
  /** The driver is at the door */
  has_arrived: boolean;
  /** For the recipient to give the driver, while the job needs one */
  handover_pin: string | null;
  due: {
    date: string;
    /** The live time, or else the planned one until it has passed */
    eta: string | null;
    /** HH:MM on the sender's clock */
    from: string | null;
    /** HH:MM on the sender's clock */
    to: string | null;
    /** Still to come, though its window or its day is over */
    is_late: boolean;
  };
  /** Oldest first, over every attempt */
  timeline: TrackingStep[];
  items: {
    description: string;
    quantity: string | null;
  }[];
  destination: {
    address: string;
    place: {
      lat: number;
      lng: number;
    } | null;
  };
  /** Only while it is heading to this stop, and not after 15 minutes standing still */
  van: {
    id: string;
    position: {
      lat: number;
      lng: number;
      heading: number | null;
      tracked_at: string;
    };
  } | null;
  outcome: {
    happened_at: string;
    reason: string | null;
    received_by: string | null;
    signature_url: string | null;
    photo_urls: string[];
  } | null;
  tiles_url: string | null;
  expires_at: string;
};

export const endpoints = {
  getTracking: injectedRtkApi.endpoints.mfTrackingGetTracking,
  getPodDownload: injectedRtkApi.endpoints.mfTrackingGetPodDownload,
};
export const useGetTrackingQuery = endpoints.getTracking.useQuery;
export const useLazyGetTrackingQuery = endpoints.getTracking.useLazyQuery;
export const useGetPodDownloadQuery = endpoints.getPodDownload.useQuery;
export const useLazyGetPodDownloadQuery = endpoints.getPodDownload.useLazyQuery;
