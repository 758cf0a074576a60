// Generated from the OpenAPI document and endpoints.json by `npm run generate`. Do not edit.
import { apiWithTags, provideTags } from "@kerbside/api";
const injectedRtkApi = apiWithTags([]).injectEndpoints({
  endpoints: (build) => ({}),
  overrideExisting: "throw",
});
export { injectedRtkApi as packageApi };

export const endpoints = {
};
