import {
  type FieldPath,
  fieldSettings,
  SETTABLE_ITEM_FIELDS,
} from '@kerbside/domain/job-settings/field-settings';
import { MAX_ITEMS_PER_JOB } from '@kerbside/domain/jobs/job-limits';
import { useJobSettings, useProfile } from '@kerbside/platform';
import { Box, Button, color, Typography } from '@kerbside/ui';
import { useFormikContext } from 'formik';
import { Plus } from 'lucide-react';
import { useMemo, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { type ItemInputs, type JobFormValues, toItemInputs, typeOf } from '../form-values';
import { useInputLabel } from '../inputs/typed-input';
import { SectionFrame } from '../section-frame';
import { ItemRow, lineOf } from './item-row';

/** More do not fit side by side, and go on the lines below. */
const MAX_COLUMNS = 5;

export function ItemSection({ disabled }: { disabled: boolean }) {
  const { t } = useTranslation('mf-jobs');
  const settings = useJobSettings();
  const labelOf = useInputLabel();
  const { date_format } = useProfile().current_organization;
  const { values, touched, setFieldValue, setTouched } = useFormikContext<JobFormValues>();
  const [addedKey, setAddedKey] = useState<number>();
  const { items } = values;
  const type = typeOf(values);

  const settingsOf = (path: FieldPath) => fieldSettings(settings, type, path);
  const columns = useMemo(
    () =>
      SETTABLE_ITEM_FIELDS.filter((path) => fieldSettings(settings, type, path).display === 'always').slice(
        0,
        MAX_COLUMNS,
      ),
    [settings, type],
  );

  function add() {
    const hasQuantity = settingsOf('items.quantity').display !== 'off';
    const item = toItemInputs(hasQuantity ? { quantity: 1 } : {}, date_format);
    setAddedKey(item.key);
    void setFieldValue('items', [...items, item]);
  }

  function remove(item: ItemInputs) {
    const keep = (_: unknown, index: number) => items[index] !== item;
    void setTouched({ ...touched, items: Array.from(touched.items ?? []).filter(keep) }, false);
    void setFieldValue('items', items.filter(keep));
  }

  const isHidden = SETTABLE_ITEM_FIELDS.every((path) => settingsOf(path).display === 'off');
  if (isHidden || (disabled && items.length === 0)) return null;
  return (
    <SectionFrame title={t('domain:fields.items')}>
      {items.length > 0 && (
        <Box
          aria-hidden
          sx={{ ...lineOf(columns), display: { xs: 'none', md: 'grid' }, alignItems: 'end', mb: 0.5 }}
        >
          {columns.map((path) => (
            <Typography key={path} variant="subtitle2">
              {labelOf(path, type)}
              {settingsOf(path).required && <span style={{ color: color.status.failed.text }}> *</span>}
            </Typography>
          ))}
        </Box>
      )}
      {items.map((item, index) => (
        <ItemRow
          key={item.key}
          index={index}
          columns={columns}
          disabled={disabled}
          isNew={item.key === addedKey}
          onRemove={() => remove(item)}
        />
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
