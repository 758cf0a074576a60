import { MAX_LISTED_RECIPIENTS } from '@kerbside/domain/notifications/template';
import { TextField } from '@kerbside/ui';
import { useTranslation } from 'react-i18next';

/** A list pasted from a job's own field has semicolons. */
export const toAddresses = (text: string) => text.split(/[\n;]/).flatMap((line) => line.trim() || []);

/** Its value is the text as typed. */
export function AddressListField({ name, label }: { name: string; label: string }) {
  const { t } = useTranslation('mf-settings');
  const hint = t('notifications.onePerLine', { limit: MAX_LISTED_RECIPIENTS });
  return <TextField name={name} label={label} hint={hint} multiline minRows={2} />;
}
