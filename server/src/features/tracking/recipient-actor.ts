import { type Actor, type Organisation, systemActor } from '../../platform/actor';
import { message } from '../../platform/messages';

/** Whom a job's history names for what was done on a public page. */
export const recipientActor = (organisation: Organisation): Actor => ({
  ...systemActor(organisation),
  name: message('tracking.recipient'),
});
