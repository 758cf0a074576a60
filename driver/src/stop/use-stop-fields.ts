import type { DriverStop, StopDetails } from '@kerbside/domain/driver/driver-day';
import {
  type FieldPath,
  fieldAt,
  fieldLabelKey,
  isSettable,
} from '@kerbside/domain/job-settings/field-settings';
import { useTranslation } from 'react-i18next';
import { useDayFormats } from '../day/use-day-formats';
import { usePhoneState } from '../phone/phone-context';

/** Words a stop's fields under the organisation's own labels. */
export function useStopFields({ type }: DriverStop) {
  const { t } = useTranslation('driver');
  const format = useDayFormats();
  const { day } = usePhoneState();
  const ownLabel = (path: FieldPath): string | undefined => day?.labels?.[type][path];

  function word(path: FieldPath, value: string): string {
    const kind = fieldAt(path).type;
    if (kind === 'boolean') return t('stop.yes');
    if (kind === 'money') return format.money(value);
    if (kind === 'date') return format.fullDate(value);
    const isWeight = path === 'weight' || path === 'items.weight';
    return isWeight ? t('stop.weight', { value, unit: day?.organisation.weight_unit ?? 'kg' }) : value;
  }

  return {
    ownLabel,
    list: (details: StopDetails = {}, prefix = '') =>
      Object.entries(details).flatMap(([name, value]) => {
        const path = prefix + name;
        // The server may be newer than this app.
        if (!isSettable(path)) return [];
        return { path, label: ownLabel(path) ?? t(fieldLabelKey(path, type)), value: word(path, value) };
      }),
  };
}
