/** How far a job with a pick-up address has got with its first stop. */
export const PICK_UP_STAGES = ['waiting', 'heading', 'done'] as const;
export type PickUpStage = (typeof PICK_UP_STAGES)[number];

/** What can happen at the pick-up. Only `complete` changes the job's status. */
export const PICK_UP_STEPS = ['head_to', 'fail', 'complete'] as const;
export type PickUpStep = (typeof PICK_UP_STEPS)[number];

/** The statuses that only a parcel on board can reach. */
export const AFTER_PICK_UP: readonly string[] = ['head_to_delivery', 'completed', 'completed_partial'];

export function awaitsPickUp({ pick_up_stage }: { pick_up_stage?: PickUpStage | null }): boolean {
  return pick_up_stage === 'waiting' || pick_up_stage === 'heading';
}

/** Any change of status ends a drive to the pick-up, and a parcel once picked up stays so. */
export function pickUpStageAfter(stage: PickUpStage, status: string): PickUpStage {
  return stage === 'done' || status === 'picked_up' || AFTER_PICK_UP.includes(status) ? 'done' : 'waiting';
}
