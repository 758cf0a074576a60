import { toApiError } from '@kerbside/api';
import type { SendMode } from '@kerbside/domain/routing/plan';
import { useState } from 'react';
import {
  type RoutePlan,
  type SaveRoutePlanApiArg,
  useOptimiseRoutePlanMutation,
  useSaveRoutePlanMutation,
  useSendRoutePlanMutation,
} from '../generated/endpoints';
import { editsFor, type Plans } from './arrangement';
import type { DraftState } from './use-draft';

/** Edits that only the server can work out, such as a vehicle's new depot. */
export type PlanEdits = Omit<SaveRoutePlanApiArg['body']['data'], 'version'>;

interface Sending {
  mode: SendMode;
  vehicle_ids?: string[];
  force: boolean;
}

/** Every write takes the unsaved edits with it, and names the version that they were made on. Each rejects if refused. */
export function usePlanWrites(draft: DraftState, onConflict: () => void) {
  const [savePlan] = useSaveRoutePlanMutation();
  const [optimisePlan] = useOptimiseRoutePlanMutation();
  const [sendPlan] = useSendRoutePlanMutation();
  const [task, setTask] = useState<'save' | 'optimise' | 'send'>();

  async function run<Result>(name: typeof task, write: () => Promise<Result>): Promise<Result> {
    setTask(name);
    try {
      return await write();
    } catch (error) {
      if (toApiError(error).status === 409) onConflict();
      throw error;
    } finally {
      setTask(undefined);
    }
  }

  function request(plan: RoutePlan, more?: PlanEdits) {
    return { id: plan.id, body: { data: { ...editsFor(plan, draft.arrangement), ...more } } };
  }

  async function saveAll([first, other]: Plans, more?: PlanEdits): Promise<RoutePlan> {
    const { id, body } = request(first, more);
    const otherEdits = other && { id: other.id, ...editsFor(other, draft.arrangement) };
    const { data, along_with } = await savePlan({ id, body: { ...body, along_with: otherEdits } }).unwrap();
    draft.adopt(along_with ? [data, along_with] : [data]);
    return data;
  }

  return {
    task,
    save: (more?: PlanEdits) => run('save', () => saveAll(draft.base, more)),
    overwrite: (theirs: Plans) => run('save', () => saveAll(theirs)),
    optimise: (more?: PlanEdits) =>
      run('optimise', async () =>
        draft.adopt([(await optimisePlan(request(draft.base[0], more)).unwrap()).data]),
      ),
    send: (sending: Sending) =>
      run('send', async () => {
        const { id, version } = draft.isUnsaved ? await saveAll(draft.base) : draft.base[0];
        const { data } = await sendPlan({ id, body: { data: { version, ...sending } } }).unwrap();
        draft.adopt([data.plan]);
        return data;
      }),
  };
}
