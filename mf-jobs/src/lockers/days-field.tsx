import { MAX_EXPIRY_DAYS } from '@kerbside/domain/lockers/locker-fields';
import { SelectField } from '@kerbside/ui';
import { useTranslation } from 'react-i18next';

/** Its value is a number of days as text, or empty for `blank`. */
export function DaysField({ name, label, blank }: { name: string; label: string; blank?: string }) {
  const { t } = useTranslation('mf-jobs');
  const days = Array.from({ length: MAX_EXPIRY_DAYS }, (_, index) => ({
    value: String(index + 1),
    label: t('lockers.days', { count: index + 1 }),
  }));
  return (
    <SelectField name={name} label={label} options={blank ? [{ value: '', label: blank }, ...days] : days} />
  );
}
