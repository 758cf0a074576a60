import type { PermissionMap, Role } from '@kerbside/domain/access/permissions';
import type { PlanLimits } from '@kerbside/domain/access/plans';
import type { DateFormat } from '@kerbside/domain/dates/calendar-date';
import { createContext, useContext } from 'react';

/** The signed-in user, as `GET /profile` describes them. */
export interface Profile {
  id: string;
  name: string;
  email: string;
  role: Role;
  permissions: PermissionMap;
  features: string[];
  limits: PlanLimits;
  current_organization: {
    id: string;
    name: string;
    time_zone: string;
    date_format: DateFormat;
    currency: string | null;
    country: string | null;
    is_demo: boolean;
  };
}

/** The shell's guard provides this; public pages have no profile. */
export const ProfileContext = createContext<Profile | null>(null);

/** The signed-in user. Only for screens behind the sign-in guard. */
export function useProfile(): Profile {
  const profile = useContext(ProfileContext);
  if (!profile) throw new Error('useProfile was called outside the sign-in guard');
  return profile;
}
