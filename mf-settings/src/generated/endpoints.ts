// Generated from the OpenAPI document and endpoints.json by `npm run generate`. Do not edit.
import { apiWithTags, provideTags } from "@kerbside/api";
const injectedRtkApi = apiWithTags(["Profile","Job"]).injectEndpoints({
  endpoints: (build) => ({
    mfSettingsGetJobSettings: build.query<
      GetJobSettingsApiResponse,
      GetJobSettingsApiArg
    >({
      query: () => ({ url: `/settings/job` }),
      providesTags: provideTags(["Profile"]),
    }),
    mfSettingsUpdateJobSettings: build.mutation<
      UpdateJobSettingsApiResponse,
      UpdateJobSettingsApiArg
    >({
      query: (queryArg) => ({
        url: `/settings/job`,
        method: "PUT",
        body: queryArg.body,
      }),
      invalidatesTags: ["Profile", "Job"],
    }),
  }),
  overrideExisting: "throw",
});
export { injectedRtkApi as packageApi };
export type GetJobSettingsApiResponse = /** status 200 Default Response */ {
  data: {
    fields: {
      Delivery: {
        [key: string]: FieldChoices;
      };
      Collection: {
        [key: string]: FieldChoices;
      };
    };
    item_fields: {
      Delivery: {
        [key: string]: FieldChoices;
      };
      Collection: {
        [key: string]: FieldChoices;
      };
    };
    use_custom_label: boolean;
    primary_job_status:
      "info_recv" | "in_transit" | "at_warehouse" | "dispatched";
    optional_statuses: ("in_transit" | "at_warehouse" | "on_hold" | "return")[];
    failure_reasons: {
      Delivery: string[];
      Collection: string[];
    };
    reject_reasons: {
      Delivery: string[];
      Collection: string[];
    };
    preset_notes: {
      Delivery: string[];
      Collection: string[];
    };
    auto_reschedule: "none" | "all" | "per_job";
    max_attempts: number;
    numbering: {
      enabled: boolean;
      prefix: string;
      digits: number;
    };
    delete_completed_jobs: boolean;
    retention_months: number | null;
    table_sort: string | null;
    driver_sort:
      "time_window" | "do_number" | "postal_code" | "zone" | "priority";
  };
};
export type GetJobSettingsApiArg = void;
export type UpdateJobSettingsApiResponse = /** status 200 Default Response */ {
  data: {
    fields: {
      Delivery: {
        [key: string]: FieldChoices;
      };
      Collection: {
        [key: string]: FieldChoices;
      };
    };
    item_fields: {
      Delivery: {
        [key: string]: FieldChoices;
      };
      Collection: {
        [key: string]: FieldChoices;
      };
    };
    use_custom_label: boolean;
    primary_job_status:
      "info_recv" | "in_transit" | "at_warehouse" | "dispatched";
    optional_statuses: ("in_transit" | "at_warehouse" | "on_hold" | "return")[];
    failure_reasons: {
      Delivery: string[];
      Collection: string[];
    };
    reject_reasons: {
      Delivery: string[];
      Collection: string[];
    };
    preset_notes: {
      Delivery: string[];
      Collection: string[];
    };
    auto_reschedule: "none" | "all" | "per_job";
    max_attempts: number;
    numbering: {
      enabled: boolean;
      prefix: string;
      digits: number;
    };
    delete_completed_jobs: boolean;
    retention_months: number | null;
    table_sort: string | null;
    driver_sort:
      "time_window" | "do_number" | "postal_code" | "zone" | "priority";
  };
};
export type UpdateJobSettingsApiArg = {
  body: {
    data: {
      fields?: {
        Delivery: {
          [key: string]: FieldChoicesInput;
        };
        Collection: {
          [key: string]: FieldChoicesInput;
        };
      };
      item_fields?: {
        Delivery: {
          [key: string]: FieldChoicesInput;
        };
        Collection: {
          [key: string]: FieldChoicesInput;
        };
      };
      use_custom_label?: boolean;
      primary_job_status?:
        "info_recv" | "in_transit" | "at_warehouse" | "dispatched";
      optional_statuses?: (
        "in_transit" | "at_warehouse" | "on_hold" | "return"
      )[];
      failure_reasons?: {
        Delivery: string[];
        Collection: string[];
      };
      reject_reasons?: {
        Delivery: string[];
        Collection: string[];
      };
      preset_notes?: {
        Delivery: string[];
        Collection: string[];
      };
      auto_reschedule?: "none" | "all" | "per_job";
      max_attempts?: number;
      numbering?: {
        enabled: boolean;
        prefix: string;
        digits: number;
      };
      delete_completed_jobs?: boolean;
      retention_months?: number | null;
      table_sort?: string | null;
      driver_sort?:
        "time_window" | "do_number" | "postal_code" | "zone" | "priority";
    };
  };
};
export type FieldChoices = {
  display?: "always" | "on_request" | "off";
  required?: boolean;
  label?: string;
  values?: string[];
  restricted?: boolean;
  for_driver?: boolean;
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
export type FieldChoicesInput = {
  display?: "always" | "on_request" | "off";
  required?: boolean;
  label?: string;
  values?: string[];
  restricted?: boolean;
  for_driver?: boolean;
};

export const endpoints = {
  getJobSettings: injectedRtkApi.endpoints.mfSettingsGetJobSettings,
  updateJobSettings: injectedRtkApi.endpoints.mfSettingsUpdateJobSettings,
};
export const useGetJobSettingsQuery = endpoints.getJobSettings.useQuery;
export const useLazyGetJobSettingsQuery = endpoints.getJobSettings.useLazyQuery;
export const useUpdateJobSettingsMutation = endpoints.updateJobSettings.useMutation;
