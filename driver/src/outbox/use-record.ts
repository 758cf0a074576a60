import type { DriverDeed } from '@kerbside/domain/driver/driver-actions';
import { useState } from 'react';
import { usePhone } from '../phone/phone-context';
import type { ProofParts } from './append-to-outbox';

type Prepare = () => Promise<{ deed: DriverDeed; proof?: ProofParts }>;

/** Records an action from a button. `record` answers false when the phone could not store it. */
export function useRecord() {
  const phone = usePhone();
  const [state, setState] = useState<'idle' | 'saving' | 'failed'>('idle');

  async function record(what: DriverDeed | Prepare): Promise<boolean> {
    setState('saving');
    try {
      const { deed, proof } = typeof what === 'function' ? await what() : { deed: what, proof: undefined };
      await phone.record(deed, proof);
      setState('idle');
      return true;
    } catch {
      setState('failed');
      return false;
    }
  }

  return { record, isSaving: state === 'saving', hasFailed: state === 'failed' };
}
