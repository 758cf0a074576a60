import type { DriverStop, StopItem } from '@kerbside/domain/driver/driver-day';
import { Box, color, Typography } from '@kerbside/ui';
import { useTranslation } from 'react-i18next';
import { cardList, Section } from '../layout/section';
import { useStopFields } from './use-stop-fields';

export function ItemList({ stop }: { stop: DriverStop }) {
  const { t } = useTranslation('driver');
  if (stop.items.length === 0) return null;
  return (
    <Section title={t('stop.items')}>
      <Box component="ul" sx={cardList}>
        {stop.items.map((item) => (
          <Box component="li" key={item.id} sx={{ px: 2, py: 1.5 }}>
            <ItemSummary item={item} stop={stop} />
          </Box>
        ))}
      </Box>
    </Section>
  );
}

export function ItemSummary({ item, stop }: { item: StopItem; stop: DriverStop }) {
  const { t } = useTranslation('driver');
  const { sku, description, quantity, unit_of_measure: unit, rejected } = item;
  const details = useStopFields(stop).list(item.details, 'items.');
  return (
    <Box sx={{ display: 'flex', gap: 2 }}>
      <Box sx={{ flex: 1, minWidth: 0 }}>
        {description && <Typography>{description}</Typography>}
        {sku && (
          <Typography variant="mono" component="p" sx={{ color: color.textSecondary }}>
            {sku}
          </Typography>
        )}
        {details.map(({ path, label, value }) => (
          <Typography key={path} sx={{ color: color.textSecondary }}>
            {t('stop.detail', { label, value })}
          </Typography>
        ))}
        {rejected && (
          <Typography sx={{ fontWeight: 500, color: color.status.partial.text }}>
            {[t('items.rejected', { quantity: rejected.quantity }), rejected.reason]
              .filter(Boolean)
              .join(' · ')}
          </Typography>
        )}
      </Box>
      {quantity && (
        <Typography sx={{ maxWidth: '40%', fontWeight: 600, textAlign: 'right' }}>
          {t(unit ? 'stop.quantityWithUnit' : 'stop.quantity', { quantity, unit })}
        </Typography>
      )}
    </Box>
  );
}
