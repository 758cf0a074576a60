import { STATUS_GROUPS, type StatusGroup } from '@kerbside/domain/jobs/job-status';
import { color, statusGroupLooks, styled } from '@kerbside/ui';
import type { JobTally } from '../generated/endpoints';

const Track = styled('span')({
  display: 'flex',
  gap: 1,
  height: 6,
  overflow: 'hidden',
  borderRadius: 3,
  backgroundColor: color.hover,
});

const FINISHED: StatusGroup[] = ['completed', 'completed_partial', 'failed'];

/** Finished work first, so that the bar fills from the left as the day goes on. */
const ORDER = [...new Set<StatusGroup>([...FINISHED, 'under_way', 'assigned', 'stopped', ...STATUS_GROUPS])];

export const countFinished = ({ statuses }: JobTally) =>
  FINISHED.reduce((sum, group) => sum + statuses[group], 0);

/** Each status's share of some jobs. It is only a picture: put the figures beside it. */
export function StatusBar({ tally: { statuses } }: { tally: JobTally }) {
  return (
    <Track aria-hidden>
      {ORDER.filter((group) => statuses[group] > 0).map((group) => (
        <span
          key={group}
          style={{
            flex: `${statuses[group]} 0 2px`,
            backgroundColor: color.status[statusGroupLooks[group].tone].text,
            opacity: FINISHED.includes(group) || group === 'under_way' ? 1 : 0.3,
          }}
        />
      ))}
    </Track>
  );
}
