import { ITEM_FIELDS } from '@kerbside/domain/jobs/item-fields';
import { useJobFields, useJobSettings } from '@kerbside/platform';
import { Box, color, NumberField, radius, Typography } from '@kerbside/ui';
import { useFormikContext } from 'formik';
import { useTranslation } from 'react-i18next';
import type { Job } from '../../generated/endpoints';
import { useFieldText } from '../../job/use-field-text';
import { SuggestingField } from '../inputs/preset-fields';
import { type PodValues, restOf } from './pod-values';

const card = {
  display: 'grid',
  gridTemplateColumns: { xs: '1fr 1fr', sm: '1fr 1fr 1.6fr' },
  gap: 1,
  p: 1.5,
  borderRadius: radius.control,
  bgcolor: color.canvas,
};

/** How much of each item was rejected, and why. */
export function ItemResults({ job }: { job: Job }) {
  const { t } = useTranslation('mf-jobs');
  const { label } = useJobFields();
  const fieldText = useFieldText();
  const { reject_reasons } = useJobSettings();
  const { values } = useFormikContext<PodValues>();

  return job.items.map((item, index) => {
    const name = item.description ?? item.sku ?? t('form.item', { number: index + 1 });
    return (
      <Box key={item.id} role="group" aria-label={name} sx={card}>
        <Typography sx={{ gridColumn: '1 / -1', fontWeight: 500, overflowWrap: 'anywhere' }}>
          {name}{' '}
          {item.quantity !== null &&
            t('panel.quantity', { quantity: fieldText(ITEM_FIELDS.quantity, item.quantity) })}
        </Typography>
        <NumberField
          name={`items.${index}.reject_quantity`}
          label={label('items.reject_quantity', job.type)}
          placeholder="0"
        />
        <NumberField
          name={`items.${index}.actual_quantity`}
          label={label('items.actual_quantity', job.type)}
          placeholder={restOf(item, values.items[index]?.reject_quantity ?? '')}
        />
        <SuggestingField
          name={`items.${index}.reject_reason`}
          label={label('items.reject_reason', job.type)}
          suggestions={reject_reasons[job.type]}
          sx={{ gridColumn: { xs: '1 / -1', sm: 'auto' } }}
        />
      </Box>
    );
  });
}
