import { ITEM_FIELD_NAMES, ITEM_FIELDS, type ItemFieldName } from '@kerbside/domain/jobs/item-fields';
import { useJobFields, useUnits } from '@kerbside/platform';
import { Box, color, Typography } from '@kerbside/ui';
import { useTranslation } from 'react-i18next';
import type { Job, JobItem } from '../generated/endpoints';
import { useFieldText } from '../job/use-field-text';
import { PanelSection } from './panel-section';

const IN_FIRST_LINE: ItemFieldName[] = ['sku', 'description', 'quantity', 'unit_of_measure'];
const OTHER_FIELDS = ITEM_FIELD_NAMES.filter((name) => !IN_FIRST_LINE.includes(name));

export function JobItems({ job: { items, type } }: { job: Job }) {
  const { t } = useTranslation('mf-jobs');
  const fieldText = useFieldText();
  const { label, isShown } = useJobFields();
  const units = useUnits();
  if (items.length === 0) return null;

  const otherValues = (item: JobItem) =>
    OTHER_FIELDS.flatMap((name) => {
      const text = isShown(`items.${name}`, type) && fieldText(ITEM_FIELDS[name], item[name]);
      if (!text) return [];
      const value = name === 'weight' ? units.weight(Number(item.weight)) : text;
      return t('panel.labelled', { label: label(`items.${name}`, type), value });
    });

  return (
    <PanelSection title={t('domain:fields.items')}>
      <Box component="ul" sx={{ display: 'grid', gap: 1, m: 0, p: 0, typography: 'body2' }}>
        {items.map((item) => (
          <Box component="li" key={item.id} sx={{ display: 'flex', justifyContent: 'space-between', gap: 2 }}>
            <Box sx={{ minWidth: 0, overflowWrap: 'anywhere' }}>
              {item.description ?? item.sku}
              <Typography variant="caption" component="p" sx={{ color: color.textSecondary }}>
                {[item.description && item.sku, ...otherValues(item)].filter(Boolean).join(' · ')}
              </Typography>
            </Box>
            {item.quantity !== null && (
              <Box sx={{ flexShrink: 0, maxWidth: '40%', fontWeight: 500, textAlign: 'right' }}>
                {t('panel.quantity', { quantity: fieldText(ITEM_FIELDS.quantity, item.quantity) })}{' '}
                {item.unit_of_measure}
              </Box>
            )}
          </Box>
        ))}
      </Box>
    </PanelSection>
  );
}
