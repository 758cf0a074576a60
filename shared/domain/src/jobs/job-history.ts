/** What a numbered entry in a job's history records. */
export const JOB_EVENTS = [
  'created',
  'updated',
  'assigned',
  'unassigned',
  'status_changed',
  'proof_flagged',
  'deleted',
  'restored',
] as const;
export type JobEvent = (typeof JOB_EVENTS)[number];

/** Why a proof was kept without deciding the job's outcome. */
export const PROOF_FLAGS = ['reassigned', 'deleted', 'already_finished', 'not_released'] as const;
export type ProofFlag = (typeof PROOF_FLAGS)[number];
