import { isNumeric } from '@kerbside/domain/fields/field';
import { ITEM_FIELDS, itemFieldLabelKey } from '@kerbside/domain/jobs/item-fields';
import { MAX_ITEMS_PER_JOB } from '@kerbside/domain/jobs/job-limits';
import { Box, Button, color, IconButton, NumberField, TextField, Typography } from '@kerbside/ui';
import { useFormikContext } from 'formik';
import { Plus, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { ITEM_COLUMNS, type ItemInputs, type JobFormValues, toItemInputs } from './form-values';
import { SectionFrame } from './section-frame';

const columns = ITEM_COLUMNS.map((name) => ({
  name,
  Input: isNumeric(ITEM_FIELDS[name]) ? NumberField : TextField,
}));

const line = {
  display: 'grid',
  gridTemplateColumns: { xs: '1fr 1fr 32px', md: '2fr 4fr 1.3fr 1.3fr 32px' },
  gap: 1,
  alignItems: 'start',
};

// One heading labels each column where they fit side by side; on a phone every input shows its own label.
const labelsOnPhoneOnly = {
  '& label': { position: { md: 'absolute' }, opacity: { md: 0 }, pointerEvents: { md: 'none' } },
};

export function ItemSection({ disabled }: { disabled: boolean }) {
  const { t } = useTranslation('mf-jobs');
  const { values, touched, setFieldValue, setTouched } = useFormikContext<JobFormValues>();
  const [addedKey, setAddedKey] = useState<number>();
  const { items } = values;

  function add() {
    const item = toItemInputs({ quantity: 1 });
    setAddedKey(item.key);
    void setFieldValue('items', [...items, item]);
  }

  function remove(item: ItemInputs) {
    const keep = (_: unknown, index: number) => items[index] !== item;
    void setTouched({ ...touched, items: Array.from(touched.items ?? []).filter(keep) }, false);
    void setFieldValue('items', items.filter(keep));
  }

  if (disabled && items.length === 0) return null;
  return (
    <SectionFrame title={t('domain:fields.items')}>
      {items.length > 0 && (
        <Box aria-hidden sx={{ ...line, display: { xs: 'none', md: 'grid' }, mb: 0.5 }}>
          {columns.map(({ name }) => (
            <Typography key={name} variant="subtitle2">
              {t(itemFieldLabelKey(name))}
            </Typography>
          ))}
        </Box>
      )}
      {items.map((item, index) => (
        <Box
          key={item.key}
          role="group"
          aria-label={t('form.item', { number: index + 1 })}
          sx={{ ...line, ...labelsOnPhoneOnly, mb: { xs: 2, md: 1 } }}
        >
          {columns.map(({ name, Input }, position) => (
            <Input
              key={name}
              name={`items.${index}.${name}`}
              label={t(itemFieldLabelKey(name))}
              disabled={disabled}
              autoComplete="off"
              autoFocus={position === 0 && item.key === addedKey}
            />
          ))}
          {!disabled && (
            <IconButton
              aria-label={t('form.removeItem', { number: index + 1 })}
              onClick={() => remove(item)}
              sx={{ gridRow: 1, gridColumn: '-2', mt: { xs: 3, md: 0 } }}
            >
              <Trash2 />
            </IconButton>
          )}
          <Box sx={{ display: { md: 'none' }, gridRow: 2, gridColumn: '-2' }} />
        </Box>
      ))}
      {!disabled && items.length < MAX_ITEMS_PER_JOB && (
        <Button startIcon={<Plus />} onClick={add}>
          {t('form.addItem')}
        </Button>
      )}
      {items.length >= MAX_ITEMS_PER_JOB && (
        <Typography variant="caption" sx={{ color: color.textSecondary }}>
          {t('form.itemLimit', { limit: MAX_ITEMS_PER_JOB })}
        </Typography>
      )}
    </SectionFrame>
  );
}
