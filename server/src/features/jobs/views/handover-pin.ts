import type { PodRules } from '@kerbside/domain/driver/pod-settings';
import { SHORT_CODE_DIGITS } from '@kerbside/domain/driver/short-code';
import { isClosed } from '@kerbside/domain/jobs/job-status';
import type { Signer } from '../../../platform/signer';
import type { JobRow } from '../tables';

/** Digits that only this installation can work out from the text, so there is nothing to store. */
export function shortCode(signer: Signer, purpose: string, text: string): string {
  const number = Buffer.from(signer.sign(purpose, text), 'base64url').readUInt32BE();
  return String(number % 10 ** SHORT_CODE_DIGITS).padStart(SHORT_CODE_DIGITS, '0');
}

/** Like the tracking link that shows it, one PIN serves every attempt. */
export function handoverPin(signer: Signer, job: Pick<JobRow, 'tracking_token'>): string {
  return shortCode(signer, 'handover-pin', job.tracking_token);
}

/** The PIN, for as long as the job is waiting for it. */
export function awaitedPin(
  signer: Signer,
  rules: PodRules,
  job: Pick<JobRow, 'type' | 'status' | 'tracking_token'>,
): string | null {
  return rules[job.type].pin && !isClosed(job.status) ? handoverPin(signer, job) : null;
}
