import { answerTo } from '@kerbside/domain/vehicle-checks/answers';
import type { ChecklistItem } from '@kerbside/domain/vehicle-checks/checklist';
import type { CheckAnswer } from '@kerbside/domain/vehicle-checks/driver-checklist';
import { Box, Button, color, hairline, Typography, useToast } from '@kerbside/ui';
import { ChecklistForm, ChecklistProgress, isReadyToSubmit, withAnswer } from '@kerbside/ui/checklist-form';
import { TouchTheme } from '@kerbside/ui/touch-theme';
import { useFormikContext } from 'formik';
import { Camera, ImageMinus } from 'lucide-react';
import { memo, useDeferredValue, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { type ChecklistValues, toItem } from './checklist-values';

const phone = {
  display: 'flex',
  flexDirection: 'column',
  height: 'clamp(440px, 100dvh - 216px, 760px)',
  overflow: 'hidden',
  overflowWrap: 'anywhere',
  border: `6px solid ${color.inputBorder}`,
  borderRadius: '28px',
  bgcolor: color.canvas,
} as const;
const bar = {
  display: 'grid',
  gridTemplateColumns: '100%',
  gap: 1,
  px: 2,
  py: 1.5,
  bgcolor: color.surface,
} as const;

const PhoneScreen = memo(({ name, items: typed }: Pick<ChecklistValues, 'name' | 'items'>) => {
  const { t } = useTranslation('mf-vehicle-check');
  const toast = useToast();
  const [answers, setAnswers] = useState<CheckAnswer[]>([]);
  const [refusals, setRefusals] = useState(0);
  const items = typed.map(toItem).map((item, index) => ({
    ...item,
    label: item.label.trim() || t('items.numbered', { number: index + 1 }),
    options: item.options.filter(
      ({ label }, at, all) => label && all.findIndex((other) => other.label === label) === at,
    ),
  }));
  const onAnswer = (item: ChecklistItem, change: Partial<CheckAnswer>) =>
    setAnswers(withAnswer(answers, item, change));

  function submit() {
    if (!isReadyToSubmit({ items, answers })) return setRefusals(refusals + 1);
    setAnswers([]);
    setRefusals(0);
    toast({ message: t('preview.submitted') });
  }

  function renderPhotos(item: ChecklistItem, isRequired: boolean) {
    const isTaken = answerTo(item, answers).photo_file_ids.length > 0;
    return (
      <Button
        startIcon={isTaken ? <ImageMinus /> : <Camera />}
        onClick={() => onAnswer(item, { photo_file_ids: isTaken ? [] : ['pretended'] })}
      >
        {isTaken ? t('preview.removePhoto') : t(isRequired ? 'preview.photo' : 'preview.optionalPhoto')}
      </Button>
    );
  }

  return (
    <Box sx={phone}>
      <Typography
        variant="h1"
        component="p"
        noWrap
        sx={{ ...bar, display: 'block', flex: 'none', borderBottom: hairline }}
      >
        {name.trim() || t('checklists.new')}
      </Typography>
      <Box sx={{ flex: 1, p: 2, overflowY: 'auto', position: 'relative' }}>
        <ChecklistForm {...{ items, answers, refusals, onAnswer, renderPhotos }} />
      </Box>
      <Box sx={{ ...bar, borderTop: hairline }}>
        <ChecklistProgress items={items} answers={answers} />
        <Button variant="contained" size="large" disabled={items.length === 0} onClick={submit}>
          {t('ui:checklist.submit')}
        </Button>
      </Box>
    </Box>
  );
});

/** The driver's own form, which can be tried out. It sends nothing. */
export function PhonePreview() {
  const { t } = useTranslation('mf-vehicle-check');
  // Typing in a long checklist never waits for the preview.
  const { name, items } = useDeferredValue(useFormikContext<ChecklistValues>().values);
  return (
    <Box
      component="section"
      aria-label={t('preview.title')}
      sx={{ position: { xl: 'sticky' }, top: 0, maxWidth: 376 }}
    >
      <Typography variant="subtitle2" component="h2" sx={{ mb: 0.5 }}>
        {t('preview.title')}
      </Typography>
      <TouchTheme>
        <PhoneScreen name={name} items={items} />
      </TouchTheme>
    </Box>
  );
}
