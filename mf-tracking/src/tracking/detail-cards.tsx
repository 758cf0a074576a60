import { Box, color, Typography } from '@kerbside/ui';
import { useTranslation } from 'react-i18next';
import type { Tracking } from '../generated/endpoints';
import { Card } from './page-frame';

export function AddressCard({ tracking: { type, destination } }: { tracking: Tracking }) {
  const { t } = useTranslation('mf-tracking');
  return <Card title={t(`details.${type}`)}>{destination.address}</Card>;
}

export function PinCard({ tracking: { type, handover_pin } }: { tracking: Tracking }) {
  const { t } = useTranslation('mf-tracking');
  if (!handover_pin) return null;
  return (
    <Card title={t('pin.title')}>
      <Typography variant="figure" component="p" sx={{ mb: 0.5, letterSpacing: '0.2em' }}>
        {handover_pin}
      </Typography>
      <Box sx={{ color: color.textSecondary }}>{t(`pin.${type}`)}</Box>
    </Card>
  );
}

export function ItemsCard({ tracking: { items } }: { tracking: Tracking }) {
  const { t, i18n } = useTranslation('mf-tracking');
  if (items.length === 0) return null;
  const lines = items.map((item, line) => ({ ...item, line }));
  return (
    <Card title={t('details.items')}>
      <Box component="ul" sx={{ display: 'grid', gap: 0.5, m: 0, p: 0, listStyle: 'none' }}>
        {lines.map(({ line, description, quantity }) => (
          <Box component="li" key={line} sx={{ display: 'flex', justifyContent: 'space-between', gap: 2 }}>
            {description}
            {quantity && (
              <Box sx={{ flexShrink: 0, color: color.textSecondary }}>
                {t('details.quantity', { quantity: Number(quantity).toLocaleString(i18n.language) })}
              </Box>
            )}
          </Box>
        ))}
      </Box>
    </Card>
  );
}
