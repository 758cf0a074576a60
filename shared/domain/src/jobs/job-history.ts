/** What a numbered entry in a job's history records. */
export const JOB_EVENTS = [
  'created',
  'updated',
  'assigned',
  'unassigned',
  'status_changed',
  'head_to_pick_up',
  'pick_up_skipped',
  'pick_up_failed',
  'loaded',
  'handed_over',
  'arrived',
  'signed',
  'rated',
  'return_booked',
  'proof_flagged',
  'reopened',
  'reattempted',
  'deleted',
  'restored',
  'undone',
] as const;
export type JobEvent = (typeof JOB_EVENTS)[number];

/** What kept a driver's action from changing a job. */
export const PROOF_FLAGS = [
  'reassigned',
  'deleted',
  'already_finished',
  'not_released',
  'incomplete',
] as const;
export type ProofFlag = (typeof PROOF_FLAGS)[number];

/** Why a kept proof does not decide its job's outcome: it never did, or it was taken back since. */
export const KEPT_PROOF_FLAGS = [...PROOF_FLAGS, 'reopened', 'undone'] as const;
export type KeptProofFlag = (typeof KEPT_PROOF_FLAGS)[number];
