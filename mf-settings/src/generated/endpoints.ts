// Generated from the OpenAPI document and endpoints.json by `npm run generate`. Do not edit.
import { apiWithTags, provideTags } from "@kerbside/api";
const injectedRtkApi = apiWithTags(["Profile","User","Group","ContractorGroup","Traffic","VehicleSettings","GeocodingSettings","RoutingSettings","DocumentSettings","CheckIn","Job","Vehicle"]).injectEndpoints({
  endpoints: (build) => ({
    mfSettingsGetOrganization: build.query<
      GetOrganizationApiResponse,
      GetOrganizationApiArg
    >({
      query: (queryArg) => ({
        url: `/organizations/${encodeURIComponent(String(queryArg.organizationId))}`,
      }),
      providesTags: provideTags(["Profile"]),
    }),
    mfSettingsUpdateOrganization: build.mutation<
      UpdateOrganizationApiResponse,
      UpdateOrganizationApiArg
    >({
      query: (queryArg) => ({
        url: `/organizations/${encodeURIComponent(String(queryArg.organizationId))}`,
        method: "PUT",
        body: queryArg.body,
      }),
      invalidatesTags: ["Profile"],
    }),
    mfSettingsPresignLogo: build.mutation<PresignLogoApiResponse, PresignLogoApiArg>({
      query: (queryArg) => ({
        url: `/organizations/presign`,
        method: "GET",
        params: {
          filename: queryArg.filename,
        },
      }),
      invalidatesTags: [],
    }),
    mfSettingsSetOrganizationLogo: build.mutation<
      SetOrganizationLogoApiResponse,
      SetOrganizationLogoApiArg
    >({
      query: (queryArg) => ({
        url: `/organizations/${encodeURIComponent(String(queryArg.organizationId))}/logo`,
        method: "POST",
        body: queryArg.body,
      }),
      invalidatesTags: ["Profile"],
    }),
    mfSettingsRemoveOrganizationLogo: build.mutation<
      RemoveOrganizationLogoApiResponse,
      RemoveOrganizationLogoApiArg
    >({
      query: (queryArg) => ({
        url: `/organizations/${encodeURIComponent(String(queryArg.organizationId))}/logo`,
        method: "DELETE",
      }),
      invalidatesTags: ["Profile"],
    }),
    mfSettingsListUsers: build.query<ListUsersApiResponse, ListUsersApiArg>({
      query: (queryArg) => ({
        url: `/users`,
        params: {
          page: queryArg.page,
          limit: queryArg.limit,
          query: queryArg.query,
        },
      }),
      providesTags: provideTags(["User"]),
    }),
    mfSettingsUpdateMember: build.mutation<UpdateMemberApiResponse, UpdateMemberApiArg>({
      query: (queryArg) => ({
        url: `/users/${encodeURIComponent(String(queryArg.id))}`,
        method: "PUT",
        body: queryArg.body,
      }),
      invalidatesTags: ["User", "Group", "ContractorGroup"],
    }),
    mfSettingsRevokeMember: build.mutation<RevokeMemberApiResponse, RevokeMemberApiArg>({
      query: (queryArg) => ({
        url: `/users/${encodeURIComponent(String(queryArg.id))}`,
        method: "DELETE",
      }),
      invalidatesTags: ["User", "Group", "ContractorGroup"],
    }),
    mfSettingsHandOverOrganization: build.mutation<
      HandOverOrganizationApiResponse,
      HandOverOrganizationApiArg
    >({
      query: (queryArg) => ({
        url: `/users/${encodeURIComponent(String(queryArg.id))}/ownership`,
        method: "POST",
        body: queryArg.body,
      }),
      invalidatesTags: ["User", "Profile"],
    }),
    mfSettingsGetApiKey: build.query<GetApiKeyApiResponse, GetApiKeyApiArg>({
      query: (queryArg) => ({
        url: `/users/${encodeURIComponent(String(queryArg.id))}/api_key`,
      }),
      providesTags: provideTags(["User"]),
    }),
    mfSettingsIssueApiKey: build.mutation<IssueApiKeyApiResponse, IssueApiKeyApiArg>({
      query: (queryArg) => ({
        url: `/users/${encodeURIComponent(String(queryArg.id))}/api_key`,
        method: "POST",
      }),
      invalidatesTags: ["User"],
    }),
    mfSettingsRevokeApiKey: build.mutation<RevokeApiKeyApiResponse, RevokeApiKeyApiArg>({
      query: (queryArg) => ({
        url: `/users/${encodeURIComponent(String(queryArg.id))}/api_key`,
        method: "DELETE",
      }),
      invalidatesTags: ["User"],
    }),
    mfSettingsListInvitations: build.query<
      ListInvitationsApiResponse,
      ListInvitationsApiArg
    >({
      query: (queryArg) => ({
        url: `/invitations`,
        params: {
          page: queryArg.page,
          limit: queryArg.limit,
          query: queryArg.query,
        },
      }),
      providesTags: provideTags(["User"]),
    }),
    mfSettingsInviteUser: build.mutation<InviteUserApiResponse, InviteUserApiArg>({
      query: (queryArg) => ({
        url: `/invitations`,
        method: "POST",
        body: queryArg.body,
      }),
      invalidatesTags: ["User"],
    }),
    mfSettingsResendInvitation: build.mutation<
      ResendInvitationApiResponse,
      ResendInvitationApiArg
    >({
      query: (queryArg) => ({
        url: `/invitations/${encodeURIComponent(String(queryArg.id))}/resend`,
        method: "POST",
      }),
      invalidatesTags: ["User"],
    }),
    mfSettingsWithdrawInvitation: build.mutation<
      WithdrawInvitationApiResponse,
      WithdrawInvitationApiArg
    >({
      query: (queryArg) => ({
        url: `/invitations/${encodeURIComponent(String(queryArg.id))}`,
        method: "DELETE",
      }),
      invalidatesTags: ["User"],
    }),
    mfSettingsListGroups: build.query<ListGroupsApiResponse, ListGroupsApiArg>({
      query: (queryArg) => ({
        url: `/groups`,
        params: {
          page: queryArg.page,
          limit: queryArg.limit,
          query: queryArg.query,
          sort: queryArg.sort,
        },
      }),
      providesTags: provideTags(["Group"]),
    }),
    mfSettingsCreateGroup: build.mutation<CreateGroupApiResponse, CreateGroupApiArg>({
      query: (queryArg) => ({
        url: `/groups`,
        method: "POST",
        body: queryArg.body,
      }),
      invalidatesTags: ["Group"],
    }),
    mfSettingsGetGroup: build.query<GetGroupApiResponse, GetGroupApiArg>({
      query: (queryArg) => ({
        url: `/groups/${encodeURIComponent(String(queryArg.id))}`,
      }),
      providesTags: provideTags(["Group"]),
    }),
    mfSettingsUpdateGroup: build.mutation<UpdateGroupApiResponse, UpdateGroupApiArg>({
      query: (queryArg) => ({
        url: `/groups/${encodeURIComponent(String(queryArg.id))}`,
        method: "PUT",
        body: queryArg.body,
      }),
      invalidatesTags: ["Group"],
    }),
    mfSettingsDeleteGroup: build.mutation<DeleteGroupApiResponse, DeleteGroupApiArg>({
      query: (queryArg) => ({
        url: `/groups/${encodeURIComponent(String(queryArg.id))}`,
        method: "DELETE",
      }),
      invalidatesTags: ["Group"],
    }),
    mfSettingsSetGroupLogo: build.mutation<SetGroupLogoApiResponse, SetGroupLogoApiArg>({
      query: (queryArg) => ({
        url: `/groups/${encodeURIComponent(String(queryArg.id))}/logo`,
        method: "POST",
        body: queryArg.body,
      }),
      invalidatesTags: ["Group"],
    }),
    mfSettingsRemoveGroupLogo: build.mutation<
      RemoveGroupLogoApiResponse,
      RemoveGroupLogoApiArg
    >({
      query: (queryArg) => ({
        url: `/groups/${encodeURIComponent(String(queryArg.id))}/logo`,
        method: "DELETE",
      }),
      invalidatesTags: ["Group"],
    }),
    mfSettingsListContractorGroups: build.query<
      ListContractorGroupsApiResponse,
      ListContractorGroupsApiArg
    >({
      query: (queryArg) => ({
        url: `/contractor_groups`,
        params: {
          page: queryArg.page,
          limit: queryArg.limit,
          query: queryArg.query,
          sort: queryArg.sort,
        },
      }),
      providesTags: provideTags(["ContractorGroup"]),
    }),
    mfSettingsCreateContractorGroup: build.mutation<
      CreateContractorGroupApiResponse,
      CreateContractorGroupApiArg
    >({
      query: (queryArg) => ({
        url: `/contractor_groups`,
        method: "POST",
        body: queryArg.body,
      }),
      invalidatesTags: ["ContractorGroup"],
    }),
    mfSettingsUpdateContractorGroup: build.mutation<
      UpdateContractorGroupApiResponse,
      UpdateContractorGroupApiArg
    >({
      query: (queryArg) => ({
        url: `/contractor_groups/${encodeURIComponent(String(queryArg.id))}`,
        method: "PUT",
        body: queryArg.body,
      }),
      invalidatesTags: ["ContractorGroup"],
    }),
    mfSettingsDeleteContractorGroup: build.mutation<
      DeleteContractorGroupApiResponse,
      DeleteContractorGroupApiArg
    >({
      query: (queryArg) => ({
        url: `/contractor_groups/${encodeURIComponent(String(queryArg.id))}`,
        method: "DELETE",
      }),
      invalidatesTags: ["ContractorGroup"],
    }),
    mfSettingsListAuditEntries: build.query<
      ListAuditEntriesApiResponse,
      ListAuditEntriesApiArg
    >({
      query: (queryArg) => ({
        url: `/audit_log`,
        params: {
          page: queryArg.page,
          limit: queryArg.limit,
          topic: queryArg.topic,
          query: queryArg.query,
        },
      }),
      providesTags: provideTags(["Profile", "User", "Group", "ContractorGroup"]),
    }),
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
    mfSettingsGetPdfSettings: build.query<
      GetPdfSettingsApiResponse,
      GetPdfSettingsApiArg
    >({
      query: () => ({ url: `/settings/pdf` }),
      providesTags: provideTags(["DocumentSettings"]),
    }),
    mfSettingsUpdatePdfSettings: build.mutation<
      UpdatePdfSettingsApiResponse,
      UpdatePdfSettingsApiArg
    >({
      query: (queryArg) => ({
        url: `/settings/pdf`,
        method: "PUT",
        body: queryArg.body,
      }),
      invalidatesTags: ["DocumentSettings"],
    }),
    mfSettingsGetLabelSettings: build.query<
      GetLabelSettingsApiResponse,
      GetLabelSettingsApiArg
    >({
      query: () => ({ url: `/settings/shipping-label` }),
      providesTags: provideTags(["DocumentSettings"]),
    }),
    mfSettingsUpdateLabelSettings: build.mutation<
      UpdateLabelSettingsApiResponse,
      UpdateLabelSettingsApiArg
    >({
      query: (queryArg) => ({
        url: `/settings/shipping-label`,
        method: "PUT",
        body: queryArg.body,
      }),
      invalidatesTags: ["DocumentSettings"],
    }),
    mfSettingsPreviewPdfSettings: build.query<
      PreviewPdfSettingsApiResponse,
      PreviewPdfSettingsApiArg
    >({
      query: (queryArg) => ({
        url: `/settings/pdf/preview`,
        method: "POST",
        body: queryArg.body,
      }),
      providesTags: provideTags(["Profile"]),
    }),
    mfSettingsPreviewLabelSettings: build.query<
      PreviewLabelSettingsApiResponse,
      PreviewLabelSettingsApiArg
    >({
      query: (queryArg) => ({
        url: `/settings/shipping-label/preview`,
        method: "POST",
        body: queryArg.body,
      }),
      providesTags: provideTags(["Profile", "DocumentSettings"]),
    }),
    mfSettingsGetCheckInSettings: build.query<
      GetCheckInSettingsApiResponse,
      GetCheckInSettingsApiArg
    >({
      query: () => ({ url: `/settings/check_in` }),
      providesTags: provideTags(["CheckIn"]),
    }),
    mfSettingsUpdateCheckInSettings: build.mutation<
      UpdateCheckInSettingsApiResponse,
      UpdateCheckInSettingsApiArg
    >({
      query: (queryArg) => ({
        url: `/settings/check_in`,
        method: "PUT",
        body: queryArg.body,
      }),
      invalidatesTags: ["CheckIn"],
    }),
    mfSettingsListCheckInCodes: build.query<
      ListCheckInCodesApiResponse,
      ListCheckInCodesApiArg
    >({
      query: () => ({ url: `/settings/check_in/codes` }),
      providesTags: provideTags(["CheckIn"]),
    }),
    mfSettingsGetVehicleSettings: build.query<
      GetVehicleSettingsApiResponse,
      GetVehicleSettingsApiArg
    >({
      query: () => ({ url: `/settings/vehicle` }),
      providesTags: provideTags(["VehicleSettings"]),
    }),
    mfSettingsUpdateVehicleSettings: build.mutation<
      UpdateVehicleSettingsApiResponse,
      UpdateVehicleSettingsApiArg
    >({
      query: (queryArg) => ({
        url: `/settings/vehicle`,
        method: "PUT",
        body: queryArg.body,
      }),
      invalidatesTags: ["VehicleSettings", "Vehicle"],
    }),
    mfSettingsGetRoutingSettings: build.query<
      GetRoutingSettingsApiResponse,
      GetRoutingSettingsApiArg
    >({
      query: () => ({ url: `/settings/routing` }),
      providesTags: provideTags(["RoutingSettings"]),
    }),
    mfSettingsUpdateRoutingSettings: build.mutation<
      UpdateRoutingSettingsApiResponse,
      UpdateRoutingSettingsApiArg
    >({
      query: (queryArg) => ({
        url: `/settings/routing`,
        method: "PUT",
        body: queryArg.body,
      }),
      invalidatesTags: ["RoutingSettings"],
    }),
    mfSettingsGetRegions: build.query<GetRegionsApiResponse, GetRegionsApiArg>({
      query: () => ({ url: `/regions` }),
      providesTags: provideTags([]),
    }),
    mfSettingsPlanTrip: build.mutation<PlanTripApiResponse, PlanTripApiArg>({
      query: (queryArg) => ({
        url: `/roads/trip`,
        method: "POST",
        body: queryArg.body,
      }),
      invalidatesTags: [],
    }),
    mfSettingsGetTrafficSettings: build.query<
      GetTrafficSettingsApiResponse,
      GetTrafficSettingsApiArg
    >({
      query: () => ({ url: `/settings/traffic` }),
      providesTags: provideTags(["Traffic"]),
    }),
    mfSettingsUpdateTrafficSettings: build.mutation<
      UpdateTrafficSettingsApiResponse,
      UpdateTrafficSettingsApiArg
    >({
      query: (queryArg) => ({
        url: `/settings/traffic`,
        method: "PUT",
        body: queryArg.body,
      }),
      invalidatesTags: ["Traffic"],
    }),
    mfSettingsGetGeocodingSettings: build.query<
      GetGeocodingSettingsApiResponse,
      GetGeocodingSettingsApiArg
    >({
      query: () => ({ url: `/settings/geocoding` }),
      providesTags: provideTags(["GeocodingSettings"]),
    }),
    mfSettingsUpdateGeocodingSettings: build.mutation<
      UpdateGeocodingSettingsApiResponse,
      UpdateGeocodingSettingsApiArg
    >({
      query: (queryArg) => ({
        url: `/settings/geocoding`,
        method: "PUT",
        body: queryArg.body,
      }),
      invalidatesTags: ["GeocodingSettings"],
    }),
  }),
  overrideExisting: "throw",
});
export { injectedRtkApi as packageApi };
export type GetOrganizationApiResponse = /** status 200 Default Response */ {
  data: Organization;
};
export type GetOrganizationApiArg = {
  organizationId: string;
};
export type UpdateOrganizationApiResponse = /** status 200 Default Response */ {
  data: Organization;
};
export type UpdateOrganizationApiArg = {
  organizationId: string;
  body: {
    data: {
      name?: string;
      address?: string | null;
      country?: string | null;
      time_zone?: string;
      date_format?:
        | "YYYY-MM-DD"
        | "DD/MM/YYYY"
        | "MM/DD/YYYY"
        | "DD.MM.YYYY"
        | "MM.DD.YYYY"
        | "YYYYMMDD"
        | "DDMMYYYY";
      currency?: string;
      carrier?: string | null;
      distance_unit?: "km" | "mi";
      weight_unit?: "kg" | "lb";
      password_strength?: "standard" | "strong";
      non_working_weekdays?: number[];
      non_working_dates?: string[];
    };
  };
};
export type PresignLogoApiResponse = /** status 200 Default Response */ {
  data: {
    id: string;
    url: string;
  };
};
export type PresignLogoApiArg = {
  filename?: string;
};
export type SetOrganizationLogoApiResponse =
  /** status 200 Default Response */ {
    data: Organization;
  };
export type SetOrganizationLogoApiArg = {
  organizationId: string;
  body: {
    data: {
      /** From the presign call */
      id: string;
    };
  };
};
export type RemoveOrganizationLogoApiResponse = unknown;
export type RemoveOrganizationLogoApiArg = {
  organizationId: string;
};
export type ListUsersApiResponse = /** status 200 Default Response */ {
  data: User[];
  total_count: number;
  links: PageLinks;
};
export type ListUsersApiArg = {
  page?: number;
  limit?: number;
  /** Part of a name or an email address */
  query?: string;
};
export type UpdateMemberApiResponse = /** status 200 Default Response */ {
  data: User;
};
export type UpdateMemberApiArg = {
  id: string;
  body: {
    data: {
      role?: "super_admin" | "manager" | "dispatcher" | "support" | "customer";
      /** Those left out stay as they are, or start afresh with a new role */
      switches?: {
        [key: string]: boolean;
      };
      group_ids?: string[];
      contractor_group_ids?: string[];
      hidden_fields?: string[];
    };
  };
};
export type RevokeMemberApiResponse = unknown;
export type RevokeMemberApiArg = {
  id: string;
};
export type HandOverOrganizationApiResponse = unknown;
export type HandOverOrganizationApiArg = {
  id: string;
  body: {
    data: {
      current_password?: string;
    };
  };
};
export type GetApiKeyApiResponse = /** status 200 Default Response */ {
  data: ApiKey | null;
};
export type GetApiKeyApiArg = {
  id: string;
};
export type IssueApiKeyApiResponse = /** status 201 Default Response */ {
  data: {
    key: string;
  };
};
export type IssueApiKeyApiArg = {
  id: string;
};
export type RevokeApiKeyApiResponse = unknown;
export type RevokeApiKeyApiArg = {
  id: string;
};
export type ListInvitationsApiResponse = /** status 200 Default Response */ {
  data: Invitation[];
  total_count: number;
  links: PageLinks;
};
export type ListInvitationsApiArg = {
  page?: number;
  limit?: number;
  /** Part of a name or an email address */
  query?: string;
};
export type InviteUserApiResponse = /** status 201 Default Response */ {
  data: Invitation;
  /** To pass on, when there is no mail server. It is shown this once */
  link: string | null;
};
export type InviteUserApiArg = {
  body: {
    data: {
      role: "super_admin" | "manager" | "dispatcher" | "support" | "customer";
      /** Those left out stay as they are, or start afresh with a new role */
      switches?: {
        [key: string]: boolean;
      };
      group_ids?: string[];
      contractor_group_ids?: string[];
      hidden_fields?: string[];
      name: string;
      email: string;
    };
  };
};
export type ResendInvitationApiResponse = /** status 200 Default Response */ {
  data: Invitation;
  /** To pass on, when there is no mail server. It is shown this once */
  link: string | null;
};
export type ResendInvitationApiArg = {
  id: string;
};
export type WithdrawInvitationApiResponse = unknown;
export type WithdrawInvitationApiArg = {
  id: string;
};
export type ListGroupsApiResponse = /** status 200 Default Response */ {
  data: Group[];
  total_count: number;
  links: PageLinks;
};
export type ListGroupsApiArg = {
  page?: number;
  limit?: number;
  /** Part of the name */
  query?: string;
  sort?: "name" | "-name";
};
export type CreateGroupApiResponse = /** status 201 Default Response */ {
  data: Group;
};
export type CreateGroupApiArg = {
  body: {
    data: {
      name: string;
    };
  };
};
export type GetGroupApiResponse = /** status 200 Default Response */ {
  data: Group;
};
export type GetGroupApiArg = {
  id: string;
};
export type UpdateGroupApiResponse = /** status 200 Default Response */ {
  data: Group;
};
export type UpdateGroupApiArg = {
  id: string;
  body: {
    data: {
      name?: string;
      date_format?:
        | (
            | "YYYY-MM-DD"
            | "DD/MM/YYYY"
            | "MM/DD/YYYY"
            | "DD.MM.YYYY"
            | "MM.DD.YYYY"
            | "YYYYMMDD"
            | "DDMMYYYY"
          )
        | null;
      import_columns?: {
        header: string;
        field:
          | "type"
          | "do_number"
          | "date"
          | "time_window"
          | "job_time"
          | "service_time"
          | "assign_to"
          | "status"
          | "instructions"
          | "deliver_to_collect_from"
          | "last_name"
          | "company_name"
          | "phone_number"
          | "notify_email"
          | "fax_number"
          | "identification_number"
          | "address"
          | "address_1"
          | "address_2"
          | "address_3"
          | "postal_code"
          | "city"
          | "state"
          | "country"
          | "address_lat"
          | "address_lng"
          | "zone"
          | "door"
          | "weight"
          | "cubic_meter"
          | "parcel_length"
          | "parcel_width"
          | "parcel_height"
          | "boxes"
          | "cartons"
          | "pieces"
          | "envelopes"
          | "pallets"
          | "bins"
          | "trays"
          | "bundles"
          | "rolls"
          | "item_type"
          | "number_of_shipping_labels"
          | "payment_amount"
          | "payment_mode"
          | "payer_type"
          | "invoice_number"
          | "invoice_amount"
          | "job_fee"
          | "job_price"
          | "insurance_price"
          | "insurance_coverage"
          | "total_price"
          | "billing_address"
          | "bank_prefix"
          | "tracking_number"
          | "order_number"
          | "customer"
          | "account_number"
          | "group_id"
          | "group_name"
          | "contractor_group_id"
          | "contractor_group_name"
          | "job_owner"
          | "sales_person"
          | "department"
          | "vendor_name"
          | "sender_phone_number"
          | "source"
          | "tags"
          | "remarks"
          | "attachment_url"
          | "webhook_url"
          | "job_type"
          | "service_type"
          | "vehicle_type"
          | "carrier"
          | "priority"
          | "run_number"
          | "job_sequence"
          | "eta_time"
          | "start_date"
          | "job_received_date"
          | "job_release_time"
          | "destination_time_window"
          | "time_zone"
          | "pod_time"
          | "depot"
          | "depot_contact"
          | "warehouse_address"
          | "primary_job_status"
          | "auto_reschedule"
          | "open_to_marketplace"
          | "marketplace_offer"
          | "pick_up_from"
          | "pick_up_time"
          | "pick_up_address"
          | "pick_up_address_1"
          | "pick_up_address_2"
          | "pick_up_address_3"
          | "pick_up_postal_code"
          | "pick_up_city"
          | "pick_up_state"
          | "pick_up_country"
          | "pick_up_lat"
          | "pick_up_lng"
          | "pick_up_zone";
      }[];
      do_auto?: boolean;
      do_prefix?: string;
      do_digits?: number;
      do_start?: number;
      tracking_branded?: boolean;
      tracking_phone?: string | null;
      tracking_email?: string | null;
      tracking_message?: string | null;
    };
  };
};
export type DeleteGroupApiResponse = unknown;
export type DeleteGroupApiArg = {
  id: string;
};
export type SetGroupLogoApiResponse = /** status 200 Default Response */ {
  data: Group;
};
export type SetGroupLogoApiArg = {
  id: string;
  body: {
    data: {
      /** From the presign call */
      id: string;
    };
  };
};
export type RemoveGroupLogoApiResponse = unknown;
export type RemoveGroupLogoApiArg = {
  id: string;
};
export type ListContractorGroupsApiResponse =
  /** status 200 Default Response */ {
    data: ContractorGroup[];
    total_count: number;
    links: PageLinks;
  };
export type ListContractorGroupsApiArg = {
  page?: number;
  limit?: number;
  /** Part of the name */
  query?: string;
  sort?: "name" | "-name";
};
export type CreateContractorGroupApiResponse =
  /** status 201 Default Response */ {
    data: ContractorGroup;
  };
export type CreateContractorGroupApiArg = {
  body: {
    data: {
      name: string;
    };
  };
};
export type UpdateContractorGroupApiResponse =
  /** status 200 Default Response */ {
    data: ContractorGroup;
  };
export type UpdateContractorGroupApiArg = {
  id: string;
  body: {
    data: {
      name: string;
    };
  };
};
export type DeleteContractorGroupApiResponse = unknown;
export type DeleteContractorGroupApiArg = {
  id: string;
};
export type ListAuditEntriesApiResponse = /** status 200 Default Response */ {
  data: AuditEntry[];
  total_count: number;
  links: PageLinks;
};
export type ListAuditEntriesApiArg = {
  page?: number;
  limit?: number;
  topic?: "users" | "keys" | "groups" | "settings";
  /** Part of the name of who did it, or of what it was done to */
  query?: string;
};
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
    pod: {
      Delivery: PodSettings;
      Collection: PodSettings;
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
    pod: {
      Delivery: PodSettings;
      Collection: PodSettings;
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
      pod?: {
        Delivery: PodSettingsInput;
        Collection: PodSettingsInput;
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
export type GetPdfSettingsApiResponse = /** status 200 Default Response */ {
  data: {
    paper: "a4" | "letter";
    letterhead: "group" | "organisation";
    delivery_title: string;
    delivery_terms_title: string;
    delivery_terms: string;
    collection_title: string;
    collection_terms_title: string;
    collection_terms: string;
    photos: "small" | "large" | "none";
    show_items: boolean;
    show_location: boolean;
    show_vehicle: boolean;
    manifest_items: boolean;
    manifest_signatures: boolean;
  };
};
export type GetPdfSettingsApiArg = void;
export type UpdatePdfSettingsApiResponse = /** status 200 Default Response */ {
  data: {
    paper: "a4" | "letter";
    letterhead: "group" | "organisation";
    delivery_title: string;
    delivery_terms_title: string;
    delivery_terms: string;
    collection_title: string;
    collection_terms_title: string;
    collection_terms: string;
    photos: "small" | "large" | "none";
    show_items: boolean;
    show_location: boolean;
    show_vehicle: boolean;
    manifest_items: boolean;
    manifest_signatures: boolean;
  };
};
export type UpdatePdfSettingsApiArg = {
  body: {
    data: {
      paper?: "a4" | "letter";
      letterhead?: "group" | "organisation";
      delivery_title?: string;
      delivery_terms_title?: string;
      delivery_terms?: string;
      collection_title?: string;
      collection_terms_title?: string;
      collection_terms?: string;
      photos?: "small" | "large" | "none";
      show_items?: boolean;
      show_location?: boolean;
      show_vehicle?: boolean;
      manifest_items?: boolean;
      manifest_signatures?: boolean;
    };
  };
};
export type GetLabelSettingsApiResponse = /** status 200 Default Response */ {
  data: {
    size:
      | "10x15"
      | "10x10"
      | "7.6x5"
      | "a4-6"
      | "a4-8"
      | "a4-8-105x74"
      | "a4-8-105x70";
    barcode: "code128" | "qr";
    show_logo: boolean;
    show_phone: boolean;
    show_payment: boolean;
    show_items: boolean;
    show_instructions: boolean;
    order_label: string;
    invoice_label: string;
  };
};
export type GetLabelSettingsApiArg = void;
export type UpdateLabelSettingsApiResponse =
  /** status 200 Default Response */ {
    data: {
      size:
        | "10x15"
        | "10x10"
        | "7.6x5"
        | "a4-6"
        | "a4-8"
        | "a4-8-105x74"
        | "a4-8-105x70";
      barcode: "code128" | "qr";
      show_logo: boolean;
      show_phone: boolean;
      show_payment: boolean;
      show_items: boolean;
      show_instructions: boolean;
      order_label: string;
      invoice_label: string;
    };
  };
export type UpdateLabelSettingsApiArg = {
  body: {
    data: {
      size?:
        | "10x15"
        | "10x10"
        | "7.6x5"
        | "a4-6"
        | "a4-8"
        | "a4-8-105x74"
        | "a4-8-105x70";
      barcode?: "code128" | "qr";
      show_logo?: boolean;
      show_phone?: boolean;
      show_payment?: boolean;
      show_items?: boolean;
      show_instructions?: boolean;
      order_label?: string;
      invoice_label?: string;
    };
  };
};
export type PreviewPdfSettingsApiResponse = /** status 200 Default Response */ {
  data: {
    /** PNG images, as data URLs */
    pages: string[];
  };
};
export type PreviewPdfSettingsApiArg = {
  body: {
    data: {
      paper?: "a4" | "letter";
      letterhead?: "group" | "organisation";
      delivery_title?: string;
      delivery_terms_title?: string;
      delivery_terms?: string;
      collection_title?: string;
      collection_terms_title?: string;
      collection_terms?: string;
      photos?: "small" | "large" | "none";
      show_items?: boolean;
      show_location?: boolean;
      show_vehicle?: boolean;
      manifest_items?: boolean;
      manifest_signatures?: boolean;
      sample: "Delivery" | "Collection" | "manifest";
    };
  };
};
export type PreviewLabelSettingsApiResponse =
  /** status 200 Default Response */ {
    data: {
      /** PNG images, as data URLs */
      pages: string[];
    };
  };
export type PreviewLabelSettingsApiArg = {
  body: {
    data: {
      size?:
        | "10x15"
        | "10x10"
        | "7.6x5"
        | "a4-6"
        | "a4-8"
        | "a4-8-105x74"
        | "a4-8-105x70";
      barcode?: "code128" | "qr";
      show_logo?: boolean;
      show_phone?: boolean;
      show_payment?: boolean;
      show_items?: boolean;
      show_instructions?: boolean;
      order_label?: string;
      invoice_label?: string;
    };
  };
};
export type GetCheckInSettingsApiResponse = /** status 200 Default Response */ {
  data: {
    enabled: boolean;
    /** Raise it to replace every code */
    edition: number;
  };
};
export type GetCheckInSettingsApiArg = void;
export type UpdateCheckInSettingsApiResponse =
  /** status 200 Default Response */ {
    data: {
      enabled: boolean;
      /** Raise it to replace every code */
      edition: number;
    };
  };
export type UpdateCheckInSettingsApiArg = {
  body: {
    data: {
      enabled?: boolean;
      /** Raise it to replace every code */
      edition?: number;
    };
  };
};
export type ListCheckInCodesApiResponse = /** status 200 Default Response */ {
  data: CheckInCode[];
};
export type ListCheckInCodesApiArg = void;
export type GetVehicleSettingsApiResponse = /** status 200 Default Response */ {
  data: {
    location_interval_seconds: number;
    speed_limit: number | null;
    stationary_limit: number | null;
    assign_by_zone: boolean;
    position_history_days: number;
  };
};
export type GetVehicleSettingsApiArg = void;
export type UpdateVehicleSettingsApiResponse =
  /** status 200 Default Response */ {
    data: {
      location_interval_seconds: number;
      speed_limit: number | null;
      stationary_limit: number | null;
      assign_by_zone: boolean;
      position_history_days: number;
    };
  };
export type UpdateVehicleSettingsApiArg = {
  body: {
    data: {
      location_interval_seconds?: number;
      speed_limit?: number | null;
      stationary_limit?: number | null;
      assign_by_zone?: boolean;
      position_history_days?: number;
    };
  };
};
export type GetRoutingSettingsApiResponse = /** status 200 Default Response */ {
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
export type GetRoutingSettingsApiArg = void;
export type UpdateRoutingSettingsApiResponse =
  /** status 200 Default Response */ {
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
export type UpdateRoutingSettingsApiArg = {
  body: {
    data: {
      service_minutes?: number;
      hand_over_minutes?: number;
      eta_adjustment_minutes?: number;
      live_eta?: boolean;
      work_from?: string;
      work_to?: string;
      return_to_start?: boolean;
      considers_traffic?: boolean;
      avoid_tolls?: boolean;
      retain_assignments?: boolean;
      balance?: boolean;
    };
  };
};
export type GetRegionsApiResponse = /** status 200 Default Response */ {
  data: {
    regions: Region[];
    has_road_engine: boolean;
    has_osrm: boolean;
    world_basemap_host: string | null;
    tiles_url: string | null;
  };
};
export type GetRegionsApiArg = void;
export type PlanTripApiResponse = /** status 200 Default Response */ {
  data: Trip;
};
export type PlanTripApiArg = {
  body: {
    data: {
      points: {
        lat: number;
        lng: number;
      }[];
      mode?: "car" | "motorcycle" | "truck" | "heavy_truck";
      max_speed_kph?: number;
      avoid_tolls?: boolean;
      /** Applies the organisation's speed factors from this time */
      depart_at?: string;
    };
  };
};
export type GetTrafficSettingsApiResponse = /** status 200 Default Response */ {
  data: {
    periods: {
      from: string;
      to: string;
      speed_percent: number;
    }[];
  };
};
export type GetTrafficSettingsApiArg = void;
export type UpdateTrafficSettingsApiResponse =
  /** status 200 Default Response */ {
    data: {
      periods: {
        from: string;
        to: string;
        speed_percent: number;
      }[];
    };
  };
export type UpdateTrafficSettingsApiArg = {
  body: {
    data: {
      periods?: {
        from: string;
        to: string;
        speed_percent: number;
      }[];
    };
  };
};
export type GetGeocodingSettingsApiResponse =
  /** status 200 Default Response */ {
    data: GeocodingSettings;
  };
export type GetGeocodingSettingsApiArg = void;
export type UpdateGeocodingSettingsApiResponse =
  /** status 200 Default Response */ {
    data: GeocodingSettings;
  };
export type UpdateGeocodingSettingsApiArg = {
  body: {
    data: {
      geocoder?: "none" | "photon" | "mapbox";
      use_for_suggestions?: boolean;
      mapbox_token?: string | null;
    };
  };
};
export type Organization = {
  id: string;
  name: string;
  address: string | null;
  country: string | null;
  time_zone: string;
  date_format:
    | "YYYY-MM-DD"
    | "DD/MM/YYYY"
    | "MM/DD/YYYY"
    | "DD.MM.YYYY"
    | "MM.DD.YYYY"
    | "YYYYMMDD"
    | "DDMMYYYY";
  currency: string;
  carrier: string | null;
  distance_unit: "km" | "mi";
  weight_unit: "kg" | "lb";
  password_strength: "standard" | "strong";
  /** Monday is 1 */
  non_working_weekdays: number[];
  non_working_dates: string[];
  logo_url: string | null;
  is_demo: boolean;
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
export type User = {
  id: string;
  name: string;
  email: string;
  role:
    "owner" | "super_admin" | "manager" | "dispatcher" | "support" | "customer";
  switches: {
    [key: string]: boolean;
  };
  group_ids: string[];
  contractor_group_ids: string[];
  hidden_fields: string[];
  two_factor: boolean;
  last_login_at: string | null;
  has_api_key: boolean;
};
export type PageLinks = {
  first: string | null;
  prev: string | null;
  next: string | null;
  last: string | null;
};
export type ApiKey = {
  /** Its last characters */
  ending: string | null;
  created_at: string;
};
export type Invitation = {
  id: string;
  name: string;
  email: string;
  role:
    "owner" | "super_admin" | "manager" | "dispatcher" | "support" | "customer";
  switches: {
    [key: string]: boolean;
  };
  group_ids: string[];
  contractor_group_ids: string[];
  hidden_fields: string[];
  delivery: "link" | "queued" | "sent" | "failed";
  expires_at: string;
  is_expired: boolean;
};
export type Group = {
  id: string;
  name: string;
  /** Users who are limited to it */
  user_count: number;
  logo_url: string | null;
  /** Of its files; null follows the organisation's */
  date_format:
    | (
        | "YYYY-MM-DD"
        | "DD/MM/YYYY"
        | "MM/DD/YYYY"
        | "DD.MM.YYYY"
        | "MM.DD.YYYY"
        | "YYYYMMDD"
        | "DDMMYYYY"
      )
    | null;
  import_columns: {
    header: string;
    field: string;
  }[];
  do_auto: boolean;
  do_prefix: string;
  do_digits: number;
  do_start: number;
  tracking_branded: boolean;
  tracking_phone: string | null;
  tracking_email: string | null;
  tracking_message: string | null;
};
export type ContractorGroup = {
  id: string;
  name: string;
  /** Users who are limited to it */
  user_count: number;
};
export type AuditEntry = {
  id: string;
  happened_at: string;
  actor_name: string;
  /** `thing.verb`, such as `user.revoked` */
  action: string;
  subject: string;
  changes: {
    [key: string]: {
      from: unknown;
      to: unknown;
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
export type PodAsking = "off" | "optional" | "required";
export type PodSettings = {
  arrival: PodAsking;
  scan: PodAsking;
  serial_numbers: PodAsking;
  signature: PodAsking;
  name: PodAsking;
  temperature: PodAsking;
  hold_time: PodAsking;
  rating: PodAsking;
  feedback: PodAsking;
  note: PodAsking;
  signature_or_photo: boolean;
  min_photos: number;
  max_photos: number;
  photo_size: 900 | 1200 | 1500;
  failure_photo: boolean;
  pin: boolean;
  partial: boolean;
  flag_distance: boolean;
  last_known_location: boolean;
};
export type FieldChoicesInput = {
  display?: "always" | "on_request" | "off";
  required?: boolean;
  label?: string;
  values?: string[];
  restricted?: boolean;
  for_driver?: boolean;
};
export type PodAskingInput = "off" | "optional" | "required";
export type PodSettingsInput = {
  arrival: PodAskingInput;
  scan: PodAskingInput;
  serial_numbers: PodAskingInput;
  signature: PodAskingInput;
  name: PodAskingInput;
  temperature: PodAskingInput;
  hold_time: PodAskingInput;
  rating: PodAskingInput;
  feedback: PodAskingInput;
  note: PodAskingInput;
  signature_or_photo: boolean;
  min_photos: number;
  max_photos: number;
  photo_size: 900 | 1200 | 1500;
  failure_photo: boolean;
  pin: boolean;
  partial: boolean;
  flag_distance: boolean;
  last_known_location: boolean;
};
export type CheckInCode = {
  date: string;
  code: string;
  url: string;
};
export type Region = {
  name: string;
  added_at: string;
  data_date: string | null;
  bounds: {
    west: number;
    south: number;
    east: number;
    north: number;
  };
  addresses: number;
  streets: number;
  has_roads: boolean;
  has_tiles: boolean;
  size_bytes: number;
};
export type Trip = {
  source: "region" | "osrm" | "estimate";
  seconds: number;
  meters: number;
  notice:
    | (
        | "no_roads"
        | "outside_roads"
        | "engine_missing"
        | "engine_failed"
        | "size_ignored"
      )
    | null;
  legs: {
    source: "region" | "osrm" | "estimate";
    seconds: number;
    meters: number;
    problem: ("off_road" | "no_way_in" | "no_way_out" | "no_way") | null;
    line: {
      lat: number;
      lng: number;
    }[];
  }[];
};
export type GeocodingSettings = {
  geocoder: "none" | "photon" | "mapbox";
  use_for_suggestions: boolean;
  has_mapbox_token: boolean;
  /** Null when this installation or organisation cannot use it */
  photon_host: string | null;
  mapbox_host: string | null;
  problem: ("down" | "throttling" | "refusing") | null;
  regions: {
    name: string;
    addresses: number;
  }[];
};

export const endpoints = {
  getJobSettings: injectedRtkApi.endpoints.mfSettingsGetJobSettings,
  getOrganization: injectedRtkApi.endpoints.mfSettingsGetOrganization,
  listUsers: injectedRtkApi.endpoints.mfSettingsListUsers,
  listInvitations: injectedRtkApi.endpoints.mfSettingsListInvitations,
  getApiKey: injectedRtkApi.endpoints.mfSettingsGetApiKey,
  listGroups: injectedRtkApi.endpoints.mfSettingsListGroups,
  getGroup: injectedRtkApi.endpoints.mfSettingsGetGroup,
  listContractorGroups: injectedRtkApi.endpoints.mfSettingsListContractorGroups,
  listAuditEntries: injectedRtkApi.endpoints.mfSettingsListAuditEntries,
  getRegions: injectedRtkApi.endpoints.mfSettingsGetRegions,
  getTrafficSettings: injectedRtkApi.endpoints.mfSettingsGetTrafficSettings,
  getVehicleSettings: injectedRtkApi.endpoints.mfSettingsGetVehicleSettings,
  getGeocodingSettings: injectedRtkApi.endpoints.mfSettingsGetGeocodingSettings,
  getRoutingSettings: injectedRtkApi.endpoints.mfSettingsGetRoutingSettings,
  getPdfSettings: injectedRtkApi.endpoints.mfSettingsGetPdfSettings,
  getLabelSettings: injectedRtkApi.endpoints.mfSettingsGetLabelSettings,
  previewPdfSettings: injectedRtkApi.endpoints.mfSettingsPreviewPdfSettings,
  previewLabelSettings: injectedRtkApi.endpoints.mfSettingsPreviewLabelSettings,
  getCheckInSettings: injectedRtkApi.endpoints.mfSettingsGetCheckInSettings,
  listCheckInCodes: injectedRtkApi.endpoints.mfSettingsListCheckInCodes,
  updateJobSettings: injectedRtkApi.endpoints.mfSettingsUpdateJobSettings,
  updateOrganization: injectedRtkApi.endpoints.mfSettingsUpdateOrganization,
  presignLogo: injectedRtkApi.endpoints.mfSettingsPresignLogo,
  setOrganizationLogo: injectedRtkApi.endpoints.mfSettingsSetOrganizationLogo,
  removeOrganizationLogo: injectedRtkApi.endpoints.mfSettingsRemoveOrganizationLogo,
  updateMember: injectedRtkApi.endpoints.mfSettingsUpdateMember,
  revokeMember: injectedRtkApi.endpoints.mfSettingsRevokeMember,
  handOverOrganization: injectedRtkApi.endpoints.mfSettingsHandOverOrganization,
  issueApiKey: injectedRtkApi.endpoints.mfSettingsIssueApiKey,
  revokeApiKey: injectedRtkApi.endpoints.mfSettingsRevokeApiKey,
  inviteUser: injectedRtkApi.endpoints.mfSettingsInviteUser,
  resendInvitation: injectedRtkApi.endpoints.mfSettingsResendInvitation,
  withdrawInvitation: injectedRtkApi.endpoints.mfSettingsWithdrawInvitation,
  createGroup: injectedRtkApi.endpoints.mfSettingsCreateGroup,
  updateGroup: injectedRtkApi.endpoints.mfSettingsUpdateGroup,
  deleteGroup: injectedRtkApi.endpoints.mfSettingsDeleteGroup,
  setGroupLogo: injectedRtkApi.endpoints.mfSettingsSetGroupLogo,
  removeGroupLogo: injectedRtkApi.endpoints.mfSettingsRemoveGroupLogo,
  createContractorGroup: injectedRtkApi.endpoints.mfSettingsCreateContractorGroup,
  updateContractorGroup: injectedRtkApi.endpoints.mfSettingsUpdateContractorGroup,
  deleteContractorGroup: injectedRtkApi.endpoints.mfSettingsDeleteContractorGroup,
  updateTrafficSettings: injectedRtkApi.endpoints.mfSettingsUpdateTrafficSettings,
  planTrip: injectedRtkApi.endpoints.mfSettingsPlanTrip,
  updateVehicleSettings: injectedRtkApi.endpoints.mfSettingsUpdateVehicleSettings,
  updateGeocodingSettings: injectedRtkApi.endpoints.mfSettingsUpdateGeocodingSettings,
  updateRoutingSettings: injectedRtkApi.endpoints.mfSettingsUpdateRoutingSettings,
  updatePdfSettings: injectedRtkApi.endpoints.mfSettingsUpdatePdfSettings,
  updateLabelSettings: injectedRtkApi.endpoints.mfSettingsUpdateLabelSettings,
  updateCheckInSettings: injectedRtkApi.endpoints.mfSettingsUpdateCheckInSettings,
};
export const useGetJobSettingsQuery = endpoints.getJobSettings.useQuery;
export const useLazyGetJobSettingsQuery = endpoints.getJobSettings.useLazyQuery;
export const useGetOrganizationQuery = endpoints.getOrganization.useQuery;
export const useLazyGetOrganizationQuery = endpoints.getOrganization.useLazyQuery;
export const useListUsersQuery = endpoints.listUsers.useQuery;
export const useLazyListUsersQuery = endpoints.listUsers.useLazyQuery;
export const useListInvitationsQuery = endpoints.listInvitations.useQuery;
export const useLazyListInvitationsQuery = endpoints.listInvitations.useLazyQuery;
export const useGetApiKeyQuery = endpoints.getApiKey.useQuery;
export const useLazyGetApiKeyQuery = endpoints.getApiKey.useLazyQuery;
export const useListGroupsQuery = endpoints.listGroups.useQuery;
export const useLazyListGroupsQuery = endpoints.listGroups.useLazyQuery;
export const useGetGroupQuery = endpoints.getGroup.useQuery;
export const useLazyGetGroupQuery = endpoints.getGroup.useLazyQuery;
export const useListContractorGroupsQuery = endpoints.listContractorGroups.useQuery;
export const useLazyListContractorGroupsQuery = endpoints.listContractorGroups.useLazyQuery;
export const useListAuditEntriesQuery = endpoints.listAuditEntries.useQuery;
export const useLazyListAuditEntriesQuery = endpoints.listAuditEntries.useLazyQuery;
export const useGetRegionsQuery = endpoints.getRegions.useQuery;
export const useLazyGetRegionsQuery = endpoints.getRegions.useLazyQuery;
export const useGetTrafficSettingsQuery = endpoints.getTrafficSettings.useQuery;
export const useLazyGetTrafficSettingsQuery = endpoints.getTrafficSettings.useLazyQuery;
export const useGetVehicleSettingsQuery = endpoints.getVehicleSettings.useQuery;
export const useLazyGetVehicleSettingsQuery = endpoints.getVehicleSettings.useLazyQuery;
export const useGetGeocodingSettingsQuery = endpoints.getGeocodingSettings.useQuery;
export const useLazyGetGeocodingSettingsQuery = endpoints.getGeocodingSettings.useLazyQuery;
export const useGetRoutingSettingsQuery = endpoints.getRoutingSettings.useQuery;
export const useLazyGetRoutingSettingsQuery = endpoints.getRoutingSettings.useLazyQuery;
export const useGetPdfSettingsQuery = endpoints.getPdfSettings.useQuery;
export const useLazyGetPdfSettingsQuery = endpoints.getPdfSettings.useLazyQuery;
export const useGetLabelSettingsQuery = endpoints.getLabelSettings.useQuery;
export const useLazyGetLabelSettingsQuery = endpoints.getLabelSettings.useLazyQuery;
export const usePreviewPdfSettingsQuery = endpoints.previewPdfSettings.useQuery;
export const useLazyPreviewPdfSettingsQuery = endpoints.previewPdfSettings.useLazyQuery;
export const usePreviewLabelSettingsQuery = endpoints.previewLabelSettings.useQuery;
export const useLazyPreviewLabelSettingsQuery = endpoints.previewLabelSettings.useLazyQuery;
export const useGetCheckInSettingsQuery = endpoints.getCheckInSettings.useQuery;
export const useLazyGetCheckInSettingsQuery = endpoints.getCheckInSettings.useLazyQuery;
export const useListCheckInCodesQuery = endpoints.listCheckInCodes.useQuery;
export const useLazyListCheckInCodesQuery = endpoints.listCheckInCodes.useLazyQuery;
export const useUpdateJobSettingsMutation = endpoints.updateJobSettings.useMutation;
export const useUpdateOrganizationMutation = endpoints.updateOrganization.useMutation;
export const usePresignLogoMutation = endpoints.presignLogo.useMutation;
export const useSetOrganizationLogoMutation = endpoints.setOrganizationLogo.useMutation;
export const useRemoveOrganizationLogoMutation = endpoints.removeOrganizationLogo.useMutation;
export const useUpdateMemberMutation = endpoints.updateMember.useMutation;
export const useRevokeMemberMutation = endpoints.revokeMember.useMutation;
export const useHandOverOrganizationMutation = endpoints.handOverOrganization.useMutation;
export const useIssueApiKeyMutation = endpoints.issueApiKey.useMutation;
export const useRevokeApiKeyMutation = endpoints.revokeApiKey.useMutation;
export const useInviteUserMutation = endpoints.inviteUser.useMutation;
export const useResendInvitationMutation = endpoints.resendInvitation.useMutation;
export const useWithdrawInvitationMutation = endpoints.withdrawInvitation.useMutation;
export const useCreateGroupMutation = endpoints.createGroup.useMutation;
export const useUpdateGroupMutation = endpoints.updateGroup.useMutation;
export const useDeleteGroupMutation = endpoints.deleteGroup.useMutation;
export const useSetGroupLogoMutation = endpoints.setGroupLogo.useMutation;
export const useRemoveGroupLogoMutation = endpoints.removeGroupLogo.useMutation;
export const useCreateContractorGroupMutation = endpoints.createContractorGroup.useMutation;
export const useUpdateContractorGroupMutation = endpoints.updateContractorGroup.useMutation;
export const useDeleteContractorGroupMutation = endpoints.deleteContractorGroup.useMutation;
export const useUpdateTrafficSettingsMutation = endpoints.updateTrafficSettings.useMutation;
export const usePlanTripMutation = endpoints.planTrip.useMutation;
export const useUpdateVehicleSettingsMutation = endpoints.updateVehicleSettings.useMutation;
export const useUpdateGeocodingSettingsMutation = endpoints.updateGeocodingSettings.useMutation;
export const useUpdateRoutingSettingsMutation = endpoints.updateRoutingSettings.useMutation;
export const useUpdatePdfSettingsMutation = endpoints.updatePdfSettings.useMutation;
export const useUpdateLabelSettingsMutation = endpoints.updateLabelSettings.useMutation;
export const useUpdateCheckInSettingsMutation = endpoints.updateCheckInSettings.useMutation;
