import type { Feature } from '../platform/feature';
import { forgetOldRequests } from '../platform/http/forget-old-requests';
import { accounts } from './accounts/accounts';
import { audit } from './audit/audit';
import { cash } from './cash/cash';
import { contacts } from './contacts/contacts';
import { demo } from './demo/demo';
import { desk } from './desk/desk';
import { driver } from './driver/driver';
import { files } from './files/files';
import { groups } from './groups/groups';
import { hosting } from './hosting/hosting';
import { imports } from './imports/imports';
import { jobSettings } from './job-settings/job-settings';
import { createJobsFeature } from './jobs/jobs';
import { organisation } from './organisation/organisation';
import { proofs } from './proofs/proofs';
import { region } from './region/region';
import { remotes } from './remotes/remotes';
import { roads } from './roads/roads';
import { tracking } from './tracking/tracking';
import { users } from './users/users';
import { vehicles } from './vehicles/vehicles';

export const features: Feature[] = [
  { schedules: [forgetOldRequests] },
  accounts,
  organisation,
  users,
  groups,
  audit,
  files,
  // What follows from a job's change subscribes here, so that the jobs feature imports none of it.
  createJobsFeature({ subscribers: [] }),
  jobSettings,
  proofs,
  desk,
  contacts,
  cash,
  driver,
  imports,
  vehicles,
  region,
  roads,
  tracking,
  demo,
  remotes,
  hosting,
];
