// Generated from the OpenAPI document and endpoints.json by `npm run generate`. Do not edit.
import { apiWithTags, provideTags } from "@kerbside/api";
const injectedRtkApi = apiWithTags(["Depot","RoutingSettings","Vehicle"]).injectEndpoints({
  endpoints: (build) => ({
    mfRoutingGetInstallation: build.query<
      GetInstallationApiResponse,
      GetInstallationApiArg
    >({
      query: () => ({ url: `/installation` }),
      providesTags: provideTags([]),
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
  }),
  overrideExisting: "throw",
});
export { injectedRtkApi as packageApi };
export type GetInstallationApiResponse = /** status 200 Default Response */ {
  data: Installation;
};
export type GetInstallationApiArg = void;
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
  }[];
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

export const endpoints = {
  listDepots: injectedRtkApi.endpoints.mfRoutingListDepots,
  getRoutingDefaults: injectedRtkApi.endpoints.mfRoutingGetRoutingDefaults,
  getInstallation: injectedRtkApi.endpoints.mfRoutingGetInstallation,
  createDepot: injectedRtkApi.endpoints.mfRoutingCreateDepot,
  updateDepot: injectedRtkApi.endpoints.mfRoutingUpdateDepot,
  deleteDepot: injectedRtkApi.endpoints.mfRoutingDeleteDepot,
};
export const useListDepotsQuery = endpoints.listDepots.useQuery;
export const useLazyListDepotsQuery = endpoints.listDepots.useLazyQuery;
export const useGetRoutingDefaultsQuery = endpoints.getRoutingDefaults.useQuery;
export const useLazyGetRoutingDefaultsQuery = endpoints.getRoutingDefaults.useLazyQuery;
export const useGetInstallationQuery = endpoints.getInstallation.useQuery;
export const useLazyGetInstallationQuery = endpoints.getInstallation.useLazyQuery;
export const useCreateDepotMutation = endpoints.createDepot.useMutation;
export const useUpdateDepotMutation = endpoints.updateDepot.useMutation;
export const useDeleteDepotMutation = endpoints.deleteDepot.useMutation;
