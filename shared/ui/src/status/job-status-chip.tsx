import {
  type JobStatus,
  type JobType,
  type StatusGroup,
  statusGroup,
  statusLabelKey,
} from '@kerbside/domain/jobs/job-status';
import {
  Ban,
  CircleCheck,
  CircleDashed,
  CirclePause,
  CircleUser,
  CircleX,
  Contrast,
  type LucideIcon,
  Navigation,
  Undo2,
} from 'lucide-react';
import { useTranslation } from 'react-i18next';
import type { Tone } from '../theme/tokens';
import { StatusChip } from './status-chip';

/** A group's word is `domain:statusGroups.<group>`. */
export const statusGroupLooks: Record<StatusGroup, { tone: Tone; icon: LucideIcon }> = {
  unassigned: { tone: 'unassigned', icon: CircleDashed },
  assigned: { tone: 'assigned', icon: CircleUser },
  under_way: { tone: 'underWay', icon: Navigation },
  completed: { tone: 'completed', icon: CircleCheck },
  completed_partial: { tone: 'partial', icon: Contrast },
  failed: { tone: 'failed', icon: CircleX },
  stopped: { tone: 'unassigned', icon: CirclePause },
};

const ownIcons: Partial<Record<JobStatus, LucideIcon>> = { cancelled: Ban, return: Undo2 };

interface JobStatusChipProps {
  status: JobStatus;
  type: JobType;
  assigned: boolean;
}

export function JobStatusChip({ status, type, assigned }: JobStatusChipProps) {
  const { t } = useTranslation('ui');
  const group = statusGroup(status, assigned);
  const { tone, icon } = statusGroupLooks[group];
  // "In Progress" would be one word in two colours; what matters of such a job is whether it has a vehicle.
  const labelKey = status === 'dispatched' ? `domain:statusGroups.${group}` : statusLabelKey(status, type);
  return <StatusChip tone={tone} icon={ownIcons[status] ?? icon} label={t(labelKey)} />;
}
