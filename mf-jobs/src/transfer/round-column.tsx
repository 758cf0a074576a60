import { errorMessage } from '@kerbside/platform';
import {
  Alert,
  Box,
  Button,
  color,
  EmptyState,
  FailedState,
  hairline,
  LoadingState,
  radius,
  Typography,
} from '@kerbside/ui';
import { PackageOpen, Truck } from 'lucide-react';
import { type DragEvent, type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { PartialJob } from '../generated/endpoints';
import { useRefetchJobs } from '../job/use-refetch-jobs';
import { type Move, otherSide, type Side } from './arrangement';
import { RoundLoad } from './round-load';
import { DRAGGED_STOP, Stop } from './stop';
import { MAX_ROUND_JOBS, type Round } from './use-round';

interface RoundColumnProps {
  side: Side;
  round: Round;
  /** As the draft has them. */
  jobs: PartialJob[];
  /** The other vehicle, once it can take jobs. */
  otherName: string | undefined;
  onMove(move: Move): void;
  /** The choice of vehicle. */
  children: ReactNode;
}

const frame = {
  display: 'flex',
  flexDirection: 'column',
  minHeight: 0,
  overflow: 'hidden',
  border: hairline,
  borderRadius: radius.dialog,
  bgcolor: color.surface,
} as const;

/** The place in the list that the pointer is nearest to. */
function dropIndex({ currentTarget, clientY }: DragEvent): number {
  return [...currentTarget.querySelectorAll('li')].filter((row) => {
    const { top, height } = row.getBoundingClientRect();
    return top + height / 2 < clientY;
  }).length;
}

export function RoundColumn({ side, round, jobs, otherName, onMove, children }: RoundColumnProps) {
  const { t } = useTranslation('mf-jobs');
  const retry = useRefetchJobs();
  const [target, setTarget] = useState<number>();

  function onDragOver(event: DragEvent) {
    if (!round.jobs || !event.dataTransfer.types.includes(DRAGGED_STOP)) return;
    event.preventDefault();
    setTarget(dropIndex(event));
  }

  function onDrop(event: DragEvent) {
    event.preventDefault();
    setTarget(undefined);
    onMove({ ids: [event.dataTransfer.getData(DRAGGED_STOP)], to: side, before: jobs[dropIndex(event)]?.id });
  }

  function content() {
    if (!round.vehicleId) return <EmptyState icon={Truck} title={t('transfer.noVehicle')} />;
    if (!round.jobs)
      return round.error ? (
        <FailedState description={errorMessage(round.error)} onRetry={retry} />
      ) : (
        <LoadingState />
      );
    if (jobs.length === 0)
      return (
        <EmptyState icon={PackageOpen} title={t('transfer.noJobs')} description={t('transfer.dropHere')} />
      );
    return (
      <Box component="ol" sx={{ m: 0, p: 0, listStyle: 'none' }}>
        {jobs.map((job, index) => (
          <Stop
            key={job.id}
            side={side}
            jobs={jobs}
            index={index}
            place={round.finishedCount + index + 1}
            isIncoming={job.vehicle_id !== round.vehicleId}
            dropEdge={
              target === index ? 'top' : target === jobs.length && index === target - 1 ? 'bottom' : undefined
            }
            otherName={otherName}
            onMove={onMove}
          />
        ))}
      </Box>
    );
  }

  return (
    <Box
      component="section"
      aria-label={t(`transfer.round.${side}`)}
      onDragOver={onDragOver}
      onDragLeave={() => setTarget(undefined)}
      onDrop={onDrop}
      sx={{ ...frame, borderColor: target === undefined ? color.divider : color.accent }}
    >
      <Box sx={{ display: 'grid', gap: 1, p: 1.5, borderBottom: hairline }}>
        <Box sx={{ display: 'flex', justifyContent: 'space-between', gap: 1 }}>
          {children}
          {otherName && jobs.length > 0 && (
            <Button
              variant="text"
              sx={{ flexShrink: 0 }}
              onClick={() => onMove({ ids: jobs.map(({ id }) => id), to: otherSide(side) })}
            >
              {t('transfer.moveAll')}
            </Button>
          )}
        </Box>
        {round.jobs && (
          <Typography
            component="div"
            variant="body2"
            sx={{ display: 'flex', flexWrap: 'wrap', columnGap: 2, color: color.textSecondary }}
          >
            <span>{t('transfer.toDo', { count: jobs.length })}</span>
            {round.finishedCount > 0 && <span>{t('transfer.finished', { count: round.finishedCount })}</span>}
            {round.vehicle && <RoundLoad vehicle={round.vehicle} jobs={jobs} />}
          </Typography>
        )}
        {round.isCut && <Alert severity="warning">{t('transfer.cut', { limit: MAX_ROUND_JOBS })}</Alert>}
      </Box>
      <Box
        sx={{
          display: 'flex',
          flexDirection: 'column',
          flex: 1,
          overflowY: 'auto',
          maxHeight: { xs: '55dvh', md: 'none' },
        }}
      >
        {content()}
      </Box>
    </Box>
  );
}
