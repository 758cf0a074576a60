import type { GivenRole } from '@kerbside/domain/access/invitations';
import { type Switches, switchesOf } from '@kerbside/domain/access/switches';
import type { TFunction } from 'i18next';
import { array, object } from 'yup';

export interface AccessValues {
  role: GivenRole;
  switches: Switches;
  group_ids: string[];
  contractor_group_ids: string[];
  hidden_fields: string[];
}

export const startingAccess: AccessValues = {
  role: 'dispatcher',
  switches: switchesOf('dispatcher'),
  group_ids: [],
  contractor_group_ids: [],
  hidden_fields: [],
};

export function accessSchema(t: TFunction) {
  return object({
    group_ids: array().when('role', ([role], ids) =>
      role === 'customer' ? ids.min(1, t('users.form.needsGroup')) : ids,
    ),
  });
}
