import { isStatusInUse } from '@kerbside/domain/job-settings/job-settings';
import { STARTING_STATUSES, statusLabelKey } from '@kerbside/domain/jobs/job-status';
import { useGroupList, useJobSettings, usePermission, useVehicleList } from '@kerbside/platform';
import { Box, CheckboxField, NumberField, SelectField } from '@kerbside/ui';
import { useTranslation } from 'react-i18next';
import type { Schedule } from '../../generated/endpoints';
import { wholeRow } from './rule-fields';

/** How a schedule's jobs are made. Cells of a grid of two columns. */
export function JobDefaultFields({ schedule }: { schedule: Schedule | undefined }) {
  const { t } = useTranslation('mf-jobs');
  const settings = useJobSettings();
  const [vehicles, groups] = [useVehicleList(), useGroupList()];
  const canAssign = usePermission('jobs.assign');

  const statusName = (status: (typeof STARTING_STATUSES)[number]) => t(statusLabelKey(status, 'Delivery'));
  const statuses = STARTING_STATUSES.filter(
    (status) => status === schedule?.job_status || isStatusInUse(settings, status),
  );
  const heldId = schedule?.vehicle_id;
  const unlisted =
    heldId && !vehicles.entries.some(({ id }) => id === heldId)
      ? [{ value: heldId, label: schedule.vehicle_name ?? '' }]
      : [];

  return (
    <>
      <NumberField
        name="lead_days"
        label={t('schedules.form.lead_days')}
        hint={t('schedules.form.leadHint')}
      />
      <SelectField
        name="job_status"
        label={t('schedules.form.job_status')}
        options={[
          {
            value: '',
            label: t('schedules.primaryStatus', { status: statusName(settings.primary_job_status) }),
          },
          ...statuses.map((value) => ({ value, label: statusName(value) })),
        ]}
      />
      <SelectField
        name="vehicle_id"
        label={t('schedules.form.vehicle_id')}
        hint={vehicles.error}
        disabled={!canAssign}
        options={[{ value: '', label: t('noVehicle') }, ...unlisted, ...vehicles.options]}
      />
      {(groups.options.length > 0 || groups.error) && (
        <SelectField
          name="group_id"
          label={t('domain:fields.group_name')}
          hint={groups.error ?? t('schedules.form.groupHint')}
          options={[{ value: '', label: t('form.noGroup') }, ...groups.options]}
        />
      )}
      <Box sx={{ ...wholeRow, mt: -1 }}>
        <CheckboxField name="keeps_drivers" label={t('schedules.form.keeps_drivers')} />
      </Box>
    </>
  );
}
