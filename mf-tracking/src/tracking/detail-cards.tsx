import { Box, Button, color, Typography } from '@kerbside/ui';
import { Undo2 } from 'lucide-react';
import { use } from 'react';
import { useTranslation } from 'react-i18next';
import type { Tracking } from '../generated/endpoints';
import { EmbeddedContext } from '../page/embedded-context';
import { thumbSized } from '../page/form-parts';
import { Card } from '../page/page-frame';

export function AddressCard({ tracking: { type, destination } }: { tracking: Tracking }) {
  const { t } = useTranslation('mf-tracking');
  return <Card title={t(`details.${type}`)}>{destination.address}</Card>;
}

export function PinCard({ tracking: { type, handover_pin, is_pin_withheld } }: { tracking: Tracking }) {
  const { t } = useTranslation('mf-tracking');
  if (is_pin_withheld) return <Card title={t('pin.title')}>{t('pin.withheld')}</Card>;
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

export function ReturnCard({ tracking: { return_key } }: { tracking: Tracking }) {
  const { t } = useTranslation('mf-tracking');
  const isEmbedded = use(EmbeddedContext);
  if (!return_key) return null;
  return (
    <Button
      href={`#/return/${return_key}`}
      target={isEmbedded ? '_blank' : undefined}
      startIcon={<Undo2 />}
      sx={thumbSized}
    >
      {t('return.title')}
    </Button>
  );
}

export function ItemsCard({ items }: Pick<Tracking, 'items'>) {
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
