import { errorMessage } from '@kerbside/platform';
import { useToast } from '@kerbside/ui';
import { useEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import {
  type DeleteJobsApiArg,
  type RefusedJobs,
  useAssignJobsMutation,
  useDeleteJobsMutation,
  useRestoreJobsMutation,
} from '../generated/endpoints';

/** Ids, or a filter with its exceptions. */
export type JobTarget = DeleteJobsApiArg['body']['data'];

export interface Vehicle {
  id: string;
  name: string;
}

export interface ActionReport {
  /** What was done. Absent when every job was refused. */
  message?: string;
  refused: RefusedJobs;
  undo?(): void;
}

/** Actions apply at once and offer Undo. Each resolves to whether it changed any job. */
export function useJobActions() {
  const { t } = useTranslation('mf-jobs');
  const toast = useToast();
  const [assignJobs] = useAssignJobsMutation();
  const [deleteJobs] = useDeleteJobsMutation();
  const [restoreJobs] = useRestoreJobsMutation();
  const [report, setReport] = useState<ActionReport>();
  const [isBusy, setBusy] = useState(false);

  // The toast with Undo outlives the view, and with it the place to list refusals.
  const isInView = useRef(false);
  useEffect(() => {
    isInView.current = true;
    return () => {
      isInView.current = false;
    };
  }, []);

  function show(result: ActionReport) {
    const { message, refused, undo } = result;
    if (refused.length === 0) return toast({ message: message ?? t('actions.nothing'), onUndo: undo });
    if (isInView.current) return setReport(result);
    const reasons = [...new Set(refused.map((job) => job.message))].join(' ');
    const label = t('actions.refused', { count: refused.length });
    toast({ message: t('panel.labelled', { label, value: reasons }), severity: 'error', onUndo: undo });
  }

  async function run(action: () => Promise<ActionReport>, retry?: () => void): Promise<boolean> {
    setBusy(true);
    try {
      const result = await action();
      show(result);
      return result.message !== undefined;
    } catch (error) {
      toast({
        message: errorMessage(error),
        severity: 'error',
        action: retry && { label: t('ui:failed.retry'), onClick: retry },
      });
      return false;
    } finally {
      setBusy(false);
    }
  }

  /** An undo has no button of its own to press again, so its failure offers one. */
  function undoWith(action: () => Promise<{ done: unknown[]; refused: RefusedJobs }[]>) {
    const undo = () =>
      void run(async () => {
        const replies = await action();
        const count = replies.flatMap(({ done }) => done).length;
        return {
          message: count > 0 ? t('actions.undone', { count }) : undefined,
          refused: replies.flatMap(({ refused }) => refused),
        };
      }, undo);
    return undo;
  }

  const send = async (target: JobTarget, vehicle_id: string | null) =>
    (await assignJobs({ body: { data: { ...target, vehicle_id } } }).unwrap()).data;

  const assign = (target: JobTarget, vehicle: Vehicle | null) =>
    run(async () => {
      const { done, refused } = await send(target, vehicle?.id ?? null);
      if (done.length === 0) return { refused };
      const idsByVehicle = new Map<string | null, string[]>();
      for (const { id, previous_vehicle_id: previous } of done) {
        if (!idsByVehicle.has(previous)) idsByVehicle.set(previous, []);
        idsByVehicle.get(previous)?.push(id);
      }
      return {
        message: t(vehicle ? 'actions.assigned' : 'actions.unassigned', {
          count: done.length,
          vehicle: vehicle?.name,
        }),
        refused,
        undo: undoWith(() =>
          Promise.all([...idsByVehicle].map(([previous, ids]) => send({ ids }, previous))),
        ),
      };
    });

  const remove = (target: JobTarget) =>
    run(async () => {
      const { done, refused } = (await deleteJobs({ body: { data: target } }).unwrap()).data;
      if (done.length === 0) return { refused };
      const ids = done.map(({ id }) => id);
      return {
        message: t('actions.deleted', { count: ids.length }),
        refused,
        undo: undoWith(async () => [(await restoreJobs({ body: { data: { ids } } }).unwrap()).data]),
      };
    });

  return { assign, remove, isBusy, report, dismissReport: () => setReport(undefined) };
}

export type JobActions = ReturnType<typeof useJobActions>;
