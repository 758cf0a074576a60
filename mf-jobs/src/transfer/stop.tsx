import { color, fontFamily, hairline, IconButton, Menu, MenuItem, styled } from '@kerbside/ui';
import { EllipsisVertical, GripVertical } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { PartialJob } from '../generated/endpoints';
import { JobChip } from '../job/job-chip';
import { type Move, otherSide, type Side } from './arrangement';

/** The type of a drag's data, which is a job's id. */
export const DRAGGED_STOP = 'application/x-kerbside-stop';

const Row = styled('li')(({ theme }) => ({
  ...theme.typography.body2,
  display: 'flex',
  alignItems: 'center',
  gap: 8,
  padding: '4px 4px 4px 8px',
  borderBottom: hairline,
  cursor: 'grab',
  '&:hover': { backgroundColor: color.hover },
  '&[data-incoming=true]': { backgroundColor: color.selected },
  '&[data-drop=top]': { boxShadow: `inset 0 2px ${color.accent}` },
  '&[data-drop=bottom]': { boxShadow: `inset 0 -2px ${color.accent}` },
}));

const Line = styled('div')({ overflow: 'hidden', textOverflow: 'ellipsis', whiteSpace: 'nowrap' });

interface StopProps {
  side: Side;
  /** The whole round, of which this is the job at `index`. */
  jobs: PartialJob[];
  index: number;
  /** Its number in the day, after the finished stops. */
  place: number;
  isIncoming: boolean;
  dropEdge: 'top' | 'bottom' | undefined;
  otherName: string | undefined;
  onMove(move: Move): void;
}

export function Stop({ side, jobs, index, place, isIncoming, dropEdge, otherName, onMove }: StopProps) {
  const { t } = useTranslation('mf-jobs');
  const [anchor, setAnchor] = useState<HTMLElement | null>(null);
  const job = jobs[index];
  if (!job) return null;

  const [isFirst, isLast] = [index === 0, index === jobs.length - 1];
  const moves = [
    { name: 'across', to: otherSide(side), before: undefined, disabled: !otherName },
    { name: 'up', to: side, before: jobs[index - 1]?.id, disabled: isFirst },
    { name: 'down', to: side, before: jobs[index + 2]?.id, disabled: isLast },
    { name: 'first', to: side, before: jobs[0]?.id, disabled: isFirst },
    { name: 'last', to: side, before: undefined, disabled: isLast },
  ];

  return (
    <Row
      draggable
      data-incoming={isIncoming}
      data-drop={dropEdge}
      onDragStart={({ dataTransfer }) => {
        dataTransfer.setData(DRAGGED_STOP, job.id);
        dataTransfer.effectAllowed = 'move';
      }}
    >
      <GripVertical aria-hidden size={16} color={color.textSecondary} style={{ flexShrink: 0 }} />
      <span style={{ minWidth: 20, textAlign: 'end', color: color.textSecondary }}>{place}</span>
      <div style={{ flex: 1, minWidth: 0 }}>
        <Line>
          <span style={{ fontFamily: fontFamily.mono, marginInlineEnd: 8 }}>{job.do_number}</span>
          {isIncoming ? t('transfer.incoming', { vehicle: otherName }) : job.time_window}
        </Line>
        <Line sx={{ color: color.textSecondary }}>{job.address}</Line>
      </div>
      <JobChip job={job} />
      <IconButton
        aria-label={t('transfer.move.menu', { number: job.do_number })}
        aria-haspopup="menu"
        aria-expanded={anchor !== null}
        onClick={(event) => setAnchor(event.currentTarget)}
      >
        <EllipsisVertical />
      </IconButton>
      {anchor && (
        <Menu open anchorEl={anchor} onClose={() => setAnchor(null)}>
          {moves.map(({ name, disabled, ...move }) => (
            <MenuItem
              key={name}
              disabled={disabled}
              onClick={() => {
                setAnchor(null);
                onMove({ ids: [job.id], ...move });
              }}
            >
              {t(`transfer.move.${name}`, { vehicle: otherName ?? t('transfer.otherVehicle') })}
            </MenuItem>
          ))}
        </Menu>
      )}
    </Row>
  );
}
