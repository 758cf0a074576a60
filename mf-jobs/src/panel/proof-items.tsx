import { Box, color } from '@kerbside/ui';
import { useTranslation } from 'react-i18next';
import type { ProofItem } from '../generated/endpoints';

/** What became of the items at the door. Those with nothing to tell are only counted. */
export function ProofItems({ items }: { items: ProofItem[] }) {
  const { t } = useTranslation('mf-jobs');
  const notable = items.filter(
    ({ reject_quantity, serial_numbers }) => reject_quantity || serial_numbers.length > 0,
  );
  const others = items.length - notable.length;

  function rejection({ reject_quantity: quantity, reject_reason: value }: ProofItem): string {
    const label = t('proof.rejected', { quantity });
    return value ? t('panel.labelled', { label, value }) : label;
  }

  return (
    <Box component="ul" sx={{ display: 'grid', gap: 0.75, m: 0, p: 0, listStyle: 'none' }}>
      {notable.map((item) => (
        <li key={item.id}>
          <Box sx={{ fontWeight: 500 }}>{item.name}</Box>
          {Boolean(item.actual_quantity) && (
            <div>{t('proof.accepted', { quantity: item.actual_quantity })}</div>
          )}
          {Boolean(item.reject_quantity) && (
            <Box sx={{ color: color.status.partial.text }}>{rejection(item)}</Box>
          )}
          {item.serial_numbers.length > 0 && (
            <div>{t('proof.serials', { numbers: item.serial_numbers.join(', ') })}</div>
          )}
        </li>
      ))}
      {others > 0 && (
        <li>{t(notable.length > 0 ? 'proof.othersAccepted' : 'proof.allAccepted', { count: others })}</li>
      )}
    </Box>
  );
}
