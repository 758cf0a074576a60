import {
  type AnyFieldPath,
  customLabel,
  fieldLabelKey,
  isFieldInUse,
} from '@kerbside/domain/job-settings/field-settings';
import type { JobSettings } from '@kerbside/domain/job-settings/job-settings';
import type { JobType } from '@kerbside/domain/jobs/job-status';
import { useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { useProfile } from '../session/profile';

/** An item's field is named `items.sku`. Leave out the type where deliveries and collections are listed together. */
export interface JobFields {
  /** The organisation's own label, or else the catalogue's. */
  label(name: AnyFieldPath, type?: JobType): string;
  /** False for a field that is switched off, or hidden from this user. */
  isShown(name: AnyFieldPath, type?: JobType): boolean;
}

/** The organisation's job settings. A field that is hidden from this user reads as switched off. */
export function useJobSettings(): JobSettings {
  return useProfile().job_settings;
}

/** What to call job fields, and which to show. */
export function useJobFields(): JobFields {
  const { t } = useTranslation();
  const { job_settings: settings, enabled_job_fields: enabled } = useProfile();

  return useMemo(
    () => ({
      label: (name, type) => customLabel(settings, name, type) ?? t(fieldLabelKey(name, type)),
      isShown: (name, type) => enabled[name] !== false && isFieldInUse(settings, name, type),
    }),
    [t, settings, enabled],
  );
}
