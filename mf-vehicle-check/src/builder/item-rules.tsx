import { CHECK_LIMITS, EVIDENCE_RULES } from '@kerbside/domain/vehicle-checks/checklist';
import { Box, Button, CheckboxField, IconButton, SelectField, TextField } from '@kerbside/ui';
import { useFormikContext } from 'formik';
import { Plus, X } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { BLANK_OPTION, type ItemValues } from './checklist-values';

interface RulesProps {
  item: ItemValues;
  /** The item's, in the form. */
  path: string;
}

const OPTION_INPUT = { maxLength: CHECK_LIMITS.optionLength };
const UNIT_INPUT = { maxLength: CHECK_LIMITS.unitLength };
const thirds = {
  display: 'grid',
  gridTemplateColumns: { xs: '100%', sm: 'repeat(3, minmax(0, 1fr))' },
  gap: 1.5,
} as const;

function Options({ item: { options }, path }: RulesProps) {
  const { t } = useTranslation('mf-vehicle-check', { keyPrefix: 'items.options' });
  const { setFieldValue } = useFormikContext();
  const setOptions = (changed: ItemValues['options']) => void setFieldValue(`${path}.options`, changed);
  return (
    <Box sx={{ display: 'grid', gridTemplateColumns: '100%', gap: 1, justifyItems: 'start' }}>
      {options.map((_option, index) => {
        const name = `${path}.options.${index}`;
        const label = t('label', { number: index + 1 });
        return (
          <Box
            key={name}
            role="group"
            aria-label={label}
            sx={{ display: 'flex', alignItems: 'start', gap: 1.5, width: '100%' }}
          >
            <TextField
              hideLabel
              name={`${name}.label`}
              label={label}
              placeholder={label}
              autoComplete="off"
              inputProps={OPTION_INPUT}
              sx={{ flex: 1 }}
            />
            <CheckboxField name={`${name}.fails`} label={t('fails')} />
            <IconButton
              aria-label={t('remove', { number: index + 1 })}
              disabled={options.length <= 2}
              onClick={() => setOptions(options.toSpliced(index, 1))}
            >
              <X />
            </IconButton>
          </Box>
        );
      })}
      <Button
        startIcon={<Plus />}
        disabled={options.length >= CHECK_LIMITS.options}
        onClick={() => setOptions([...options, BLANK_OPTION])}
      >
        {t('add')}
      </Button>
    </Box>
  );
}

/** What a question asks for, and what passes it. */
export function ItemRules({ item, path }: RulesProps) {
  const { t } = useTranslation('mf-vehicle-check', { keyPrefix: 'items' });
  const field = (name: string) => ({ name: `${path}.${name}`, label: t(`fields.${name}`) });
  const rules = EVIDENCE_RULES.map((value) => ({ value, label: t(`evidence.${value}`) }));
  return (
    <>
      {item.type === 'multiple_choice' && <Options item={item} path={path} />}
      {item.type === 'numeric' && (
        <Box sx={thirds}>
          <TextField {...field('min')} autoComplete="off" placeholder={t('noLimit')} />
          <TextField {...field('max')} autoComplete="off" placeholder={t('noLimit')} />
          <TextField {...field('unit')} autoComplete="off" inputProps={UNIT_INPUT} />
        </Box>
      )}
      <Box sx={{ ...thirds, alignItems: 'end' }}>
        <SelectField {...field('photo')} options={rules} />
        <SelectField {...field('note')} options={rules} />
        <CheckboxField {...field('mandatory')} />
      </Box>
    </>
  );
}
