import { AlarmClock, Clock } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { StatusChip } from './status-chip';

export const latenessLook = { tone: 'late', icon: AlarmClock } as const;

/** A flag beside a job's status, never in its place. Draws nothing for a job that is on time. */
export function LatenessChip({ lateness }: { lateness: 'late' | 'expected_late' | null | undefined }) {
  const { t } = useTranslation('ui');
  if (!lateness) return null;
  const icon = lateness === 'late' ? latenessLook.icon : Clock;
  return <StatusChip tone="late" icon={icon} label={t(`domain:lateness.${lateness}`)} />;
}
