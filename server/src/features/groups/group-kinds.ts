import { MAX_CONTRACTOR_GROUPS, MAX_GROUPS } from '@kerbside/domain/organisation/group-limits';

/** A group says whose parcel it is; a contractor group, who carries it. */
export const GROUP_KINDS = {
  groups: { thing: 'group', tag: 'Group', memberColumn: 'group_ids', most: MAX_GROUPS },
  contractor_groups: {
    thing: 'contractor_group',
    tag: 'ContractorGroup',
    memberColumn: 'contractor_group_ids',
    most: MAX_CONTRACTOR_GROUPS,
  },
} as const;
