import {
  type ActionFlag,
  type DriverAction,
  isProofDeed,
  type ProofDeed,
} from '@kerbside/domain/driver/driver-actions';
import type { ProofWarning } from '@kerbside/domain/driver/proof-warnings';
import { headToJob } from '../../jobs/head-to-job';
import { recordPickUp } from '../../jobs/record-pick-up';
import { undoProof } from '../../proofs/undo-proof';
import { lacksEndCheck, lacksStartCheck } from '../../vehicle-checks/due-checks';
import { receiveCheck } from '../../vehicle-checks/submissions/receive-check';
import type { Doing } from '../doing';
import { confirmHandOver } from '../hand-overs/hand-overs';
import { loadParcel } from '../parcels/load-parcel';
import { checkIn, endDay } from '../shifts/shifts';
import { arriveAtJob } from './arrive-at-job';
import { receiveProof } from './receive-proof';

type WorkAction = Exclude<DriverAction, { kind: 'position' }>;

export interface Verdict {
  flag: ActionFlag | null;
  warnings?: ProofWarning[];
}

async function applyStep(doing: Doing, action: Exclude<WorkAction, ProofDeed>): Promise<ActionFlag | null> {
  const { tx, driver, happenedAt } = doing;
  switch (action.kind) {
    case 'check_in':
      return checkIn(doing, action.payload.code);
    case 'vehicle_check':
      return receiveCheck(doing, action.id, action.payload);
    case 'load':
      return loadParcel(doing, action.job_id, action.payload.parcel);
    case 'pick_up': {
      if (action.payload.step === 'head_to' && (await lacksStartCheck(doing, action.job_id)))
        return 'check_due';
      const result = await recordPickUp(tx, driver, { ...action.payload, jobId: action.job_id, happenedAt });
      if (!result.error) return result.value;
      return result.error.code === 'not_found' ? 'unknown_job' : 'already_finished';
    }
    case 'hand_over':
      return confirmHandOver(doing, action.payload.hand_over_id);
    case 'head_to':
      if (await lacksStartCheck(doing, action.job_id)) return 'check_due';
      return headToJob(tx, driver, action.job_id, happenedAt);
    case 'arrive':
      return arriveAtJob(doing, action.job_id, action.payload.location);
    case 'undo':
      return undoProof(tx, driver, { jobId: action.job_id, actionId: action.payload.action_id, happenedAt });
    case 'end_day':
      if (await lacksEndCheck(doing, action.payload.date)) return 'check_due';
      return endDay(doing, action.payload.date);
  }
}

/** Does what an action says, through the use cases that every change of a job takes. */
export async function applyAction(sender: Omit<Doing, 'happenedAt'>, action: WorkAction): Promise<Verdict> {
  const doing = { ...sender, happenedAt: new Date(action.happened_at) };
  return isProofDeed(action) ? receiveProof(doing, action) : { flag: await applyStep(doing, action) };
}
