import { fieldSettings, SETTABLE_ITEM_FIELDS } from '@kerbside/domain/job-settings/field-settings';
import type { JobType } from '@kerbside/domain/jobs/job-status';
import { useJobSettings } from '@kerbside/platform';
import { Box, color, IconButton, radius } from '@kerbside/ui';
import { getIn, useFormikContext } from 'formik';
import { ChevronDown, ChevronUp, Trash2 } from 'lucide-react';
import { memo } from 'react';
import { useTranslation } from 'react-i18next';
import { isFilled, type JobFormValues, typeOf } from '../form-values';
import { TypedInput, useInputLabel } from '../inputs/typed-input';
import { fieldGrid } from '../section-frame';
import { useShownFields } from '../use-shown-fields';

type ItemPath = (typeof SETTABLE_ITEM_FIELDS)[number];

const WIDTHS: Partial<Record<ItemPath, number>> = {
  'items.sku': 2,
  'items.description': 3.5,
  'items.comments': 3,
};

export function lineOf(columns: ItemPath[]) {
  const widths = columns.map((path) => `minmax(0, ${WIDTHS[path] ?? 1.6}fr)`).join(' ');
  return {
    display: 'grid',
    gridTemplateColumns: { xs: '1fr 1fr', md: `${widths} 64px` },
    gap: 1,
    alignItems: 'start',
  };
}

// One heading labels each column where they fit side by side; on a phone every input shows its own label.
const labelsOnPhoneOnly = {
  '& label[for]': { position: { md: 'absolute' }, opacity: { md: 0 }, pointerEvents: { md: 'none' } },
};

const nameOf = (path: ItemPath, index: number) => path.replace('.', `.${index}.`);

interface ItemInputProps {
  path: ItemPath;
  index: number;
  type: JobType;
  disabled: boolean;
  autoFocus?: boolean;
}

const ItemInput = memo(({ index, ...props }: ItemInputProps) => {
  const { path, type } = props;
  const { required } = fieldSettings(useJobSettings(), type, path);
  const labelOf = useInputLabel();
  return <TypedInput {...props} name={nameOf(path, index)} label={labelOf(path, type)} required={required} />;
});

interface ItemRowProps {
  index: number;
  /** The fields on its first line. */
  columns: ItemPath[];
  disabled: boolean;
  isNew: boolean;
  onRemove(): void;
}

export function ItemRow({ index, columns, disabled, isNew, onRemove }: ItemRowProps) {
  const { t } = useTranslation('mf-jobs');
  const { values, errors, touched } = useFormikContext<JobFormValues>();
  const type = typeOf(values);
  const number = index + 1;
  const { shown, hasMore, isOpen, toggle } = useShownFields(
    SETTABLE_ITEM_FIELDS.filter((path) => !columns.includes(path)),
    {
      type,
      hasValue: (path) => isFilled(getIn(values, nameOf(path, index))),
      hasProblem: (path) => getIn(errors, nameOf(path, index)) && getIn(touched, nameOf(path, index)),
    },
  );
  const common = { index, type, disabled };

  return (
    <Box role="group" aria-label={t('form.item', { number })} sx={{ mb: { xs: 2, md: 1 } }}>
      <Box sx={{ ...lineOf(columns), ...labelsOnPhoneOnly }}>
        {columns.map((path, position) => (
          <ItemInput key={path} {...common} path={path} autoFocus={position === 0 && isNew} />
        ))}
        {!disabled && (
          <Box sx={{ display: 'flex', justifyContent: 'end', gridColumn: { xs: '1 / -1', md: 'auto' } }}>
            {hasMore && (
              <IconButton
                aria-label={t('form.moreOfItem', { number })}
                aria-expanded={isOpen}
                onClick={toggle}
              >
                {isOpen ? <ChevronUp /> : <ChevronDown />}
              </IconButton>
            )}
            <IconButton aria-label={t('form.removeItem', { number })} onClick={onRemove}>
              <Trash2 />
            </IconButton>
          </Box>
        )}
      </Box>
      {shown.length > 0 && (
        <Box sx={{ ...fieldGrid, mt: 1, p: 1.5, borderRadius: radius.control, bgcolor: color.canvas }}>
          {shown.map((path) => (
            <ItemInput key={path} {...common} path={path} />
          ))}
        </Box>
      )}
    </Box>
  );
}
