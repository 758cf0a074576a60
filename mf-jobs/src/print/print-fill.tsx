import type { SlotData } from '@kerbside/platform';
import { PrintButton } from './print-button';

/** Manifests and labels for a round or a plan in another remote. */
export function PrintFill({ jobIds }: SlotData['print-jobs']) {
  return <PrintButton target={{ ids: jobIds }} count={jobIds.length} kind="manifests" />;
}
