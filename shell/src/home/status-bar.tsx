import type { StatusGroup } from '@kerbside/domain/jobs/job-status';
import { Box, color, motionMs, radius, statusGroupLooks } from '@kerbside/ui';
import type { DayCounts } from './day-counts';

/** Finished work first, so that the bar fills from the left as the day goes on. */
const ORDER: StatusGroup[] = [
  'completed',
  'completed_partial',
  'failed',
  'stopped',
  'under_way',
  'assigned',
  'unassigned',
];

/** Hidden from screen readers: the figures beside it say the same. */
export function StatusBar({ byStatus }: Pick<DayCounts, 'byStatus'>) {
  return (
    <Box
      aria-hidden
      sx={{ display: 'flex', gap: '2px', height: 8, overflow: 'hidden', borderRadius: radius.chip }}
    >
      {ORDER.filter((group) => byStatus[group] > 0).map((group) => (
        <div
          key={group}
          style={{
            flexGrow: byStatus[group],
            minWidth: 4,
            backgroundColor: color.status[statusGroupLooks[group].tone].text,
            opacity: group === 'assigned' || group === 'unassigned' ? 0.35 : 1,
            transition: `flex-grow ${motionMs.slow}ms`,
          }}
        />
      ))}
    </Box>
  );
}
