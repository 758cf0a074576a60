import { addCash } from './add-cash';
import { addConnectors } from './add-connectors';
import { addContacts } from './add-contacts';
import { addCustomerPages } from './add-customer-pages';
import { addDoubtfulAddresses } from './add-doubtful-addresses';
import { addDrivers } from './add-drivers';
import { addExports } from './add-exports';
import { addGroups } from './add-groups';
import { addInvoices } from './add-invoices';
import { addJobSettings } from './add-job-settings';
import { addJobs } from './add-jobs';
import { addLockers } from './add-lockers';
import { addLogs } from './add-logs';
import { addNotifications } from './add-notifications';
import { addRateCards } from './add-rate-cards';
import { addReattempts } from './add-reattempts';
import { addRoutePlan } from './add-route-plan';
import { addRoutesDriven } from './add-routes-driven';
import { addSavedViews } from './add-saved-views';
import { addSchedules } from './add-schedules';
import { addShifts } from './add-shifts';
import { addTerms } from './add-terms';
import { addUsers } from './add-users';
import { addVans } from './add-vans';
import { addVehicleChecks } from './add-vehicle-checks';
import { addWebhooks } from './add-webhooks';
import type { DemoStep } from './demo-step';

/** Run in this order. A step finds what earlier ones made in the database. */
export const DEMO_STEPS: Record<string, DemoStep> = {
  groups: addGroups,
  users: addUsers,
  vans: addVans,
  jobs: addJobs,
  reattempts: addReattempts,
  'job settings': addJobSettings,
  terms: addTerms,
  contacts: addContacts,
  cash: addCash,
  logs: addLogs,
  exports: addExports,
  'saved views': addSavedViews,
  'routes driven': addRoutesDriven,
  'doubtful addresses': addDoubtfulAddresses,
  shifts: addShifts,
  'vehicle checks': addVehicleChecks,
  'route plan': addRoutePlan,
  schedules: addSchedules,
  'customer pages': addCustomerPages,
  'rate cards': addRateCards,
  connectors: addConnectors,
  lockers: addLockers,
  invoices: addInvoices,
  notifications: addNotifications,
  webhooks: addWebhooks,
  drivers: addDrivers,
};
