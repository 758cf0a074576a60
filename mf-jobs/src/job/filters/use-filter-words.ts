import { itemNameOf } from '@kerbside/domain/job-settings/field-settings';
import { isStatusInUse } from '@kerbside/domain/job-settings/job-settings';
import { GEOCODING_STATES } from '@kerbside/domain/job-views/job-filters';
import { JOB_STATUSES, type JobType, statusLabelKey } from '@kerbside/domain/jobs/job-status';
import { useContractorGroupList, useGroupList, useJobFields, useJobSettings } from '@kerbside/platform';
import type { SelectOption } from '@kerbside/ui';
import { useTranslation } from 'react-i18next';
import type { FieldFilter } from './filter-params';

/** What to call each filter, and the values of those that are chosen from a list. */
export function useFilterWords(type: JobType | undefined) {
  const { t } = useTranslation('mf-jobs');
  const { label } = useJobFields();
  const settings = useJobSettings();
  const none = { value: 'none', label: t('filters.none') };

  const choices: Partial<Record<string, SelectOption[]>> = {
    job_status: JOB_STATUSES.filter((status) => isStatusInUse(settings, status)).map((value) => ({
      value,
      label: t(statusLabelKey(value, type ?? 'Delivery')),
    })),
    group: [none, ...useGroupList().options],
    contractor: [none, ...useContractorGroupList().options],
    geocoding: GEOCODING_STATES.map((value) => ({ value, label: t(`filters.geocodingStates.${value}`) })),
  };

  function labelOf({ param, field }: FieldFilter): string {
    if (param === 'geocoding') return t('filters.geocoding');
    return itemNameOf(field) ? t('filters.ofItem', { label: label(field, type) }) : label(field, type);
  }

  return { labelOf, choicesOf: ({ param }: FieldFilter) => choices[param] };
}
