import type { AnyFieldPath } from '@kerbside/domain/job-settings/field-settings';
import { statusLabelKey } from '@kerbside/domain/jobs/job-status';
import { useDateFormats, useJobFields } from '@kerbside/platform';
import { color, hairline, styled, Typography } from '@kerbside/ui';
import { useTranslation } from 'react-i18next';
import type { Job, Milestone } from '../generated/endpoints';
import { PanelSection } from './panel-section';

export const Timeline = styled('ol')(({ theme }) => ({
  ...theme.typography.body2,
  margin: 0,
  padding: 0,
  listStyle: 'none',
  '& li': { position: 'relative', padding: '0 0 12px 20px', overflowWrap: 'anywhere' },
  '& li::before, & li:not(:last-of-type)::after': { content: '""', position: 'absolute' },
  '& li::before': {
    top: 6,
    left: 0,
    width: 9,
    height: 9,
    borderRadius: '50%',
    border: `2px solid ${color.inputBorder}`,
  },
  '& li:first-of-type::before': { borderColor: color.accent, backgroundColor: color.accent },
  '& li::after': { top: 18, bottom: -3, left: 4, borderLeft: hairline },
}));

const WITH_REASON: Milestone['event'][] = ['status_changed', 'pick_up_failed', 'reopened'];

/** Newest first. */
export function JobHistory({ job }: { job: Job }) {
  const { t } = useTranslation('mf-jobs');
  const dates = useDateFormats();
  const { label } = useJobFields();

  // People know a group by its name, though it is its id that changes.
  const nameOf = (field: string) => label(field.replace(/group_id$/, 'group_name') as AnyFieldPath, job.type);

  function describe({ event, status, assign_to, changed_fields, reason }: Milestone): string {
    const text = t(`history.${event}`, {
      status: t(statusLabelKey(status, job.type)),
      vehicle: assign_to ?? t('history.aVehicle'),
      fields: [...new Set(changed_fields.map(nameOf))].join(', '),
    });
    return reason && WITH_REASON.includes(event) ? t('panel.labelled', { label: text, value: reason }) : text;
  }

  return (
    <PanelSection title={t('history.title')}>
      <Timeline>
        {job.milestones.toReversed().map((milestone) => (
          <li key={milestone.number}>
            {describe(milestone)}
            <Typography variant="caption" component="p" sx={{ color: color.textSecondary }}>
              {[dates.dateTime(milestone.pod_at), milestone.user_name].filter(Boolean).join(' · ')}
            </Typography>
          </li>
        ))}
      </Timeline>
    </PanelSection>
  );
}
