import { apiWithTags, provideTags } from '@kerbside/api';
import { MAX_PAGE_SIZE } from '@kerbside/domain/jobs/job-limits';
import { MAX_CONTRACTOR_GROUPS, MAX_GROUPS } from '@kerbside/domain/organisation/group-limits';
import { useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { usePermission } from '../session/access';

interface Entry {
  id: string;
  name: string;
}

const LISTS = {
  groups: { url: '/groups/autocomplete', limit: MAX_GROUPS, tag: 'Group' },
  contractorGroups: {
    url: '/contractor_groups/autocomplete',
    limit: MAX_CONTRACTOR_GROUPS,
    tag: 'ContractorGroup',
  },
  vehicles: { url: '/vehicles/autocomplete', limit: MAX_PAGE_SIZE, tag: 'Vehicle' },
};
type ListName = keyof typeof LISTS;

const NONE: Entry[] = [];

// The lists live in the one cache, which the shell empties at sign-out.
const { usePlatformDropdownQuery } = apiWithTags(Object.values(LISTS).map(({ tag }) => tag)).injectEndpoints({
  endpoints: (build) => ({
    platformDropdown: build.query<{ data: Entry[] }, ListName>({
      query: (name) => ({ url: LISTS[name].url, params: { sort: 'name', limit: LISTS[name].limit } }),
      providesTags: (result, error, name) => provideTags([LISTS[name].tag])(result, error, name),
    }),
  }),
});

function useDropdown(name: ListName, isAllowed: boolean) {
  const { t } = useTranslation('platform');
  const { data, isError, isLoading, refetch } = usePlatformDropdownQuery(name, { skip: !isAllowed });
  const entries = data?.data ?? NONE;
  const options = useMemo(() => entries.map(({ id, name }) => ({ value: id, label: name })), [entries]);
  return {
    entries,
    /** The same, for a select, with ids as values. */
    options,
    isLoading,
    /** What to show when the list could not be loaded. */
    error: isError ? t(`dropdowns.${name}`) : undefined,
    refetch,
  };
}

/** The groups that the user reaches, by name. */
export const useGroupList = () => useDropdown('groups', true);

/** The contractor groups that the user reaches, by name. */
export const useContractorGroupList = () => useDropdown('contractorGroups', true);

/** The vehicles to choose from. For a user who may not see vehicles there are none. */
export const useVehicleList = () => useDropdown('vehicles', usePermission('vehicles.view'));
