import { CHECK_LIMITS, ITEM_TYPES, isQuestion } from '@kerbside/domain/vehicle-checks/checklist';
import { wordRange } from '@kerbside/domain/vehicle-checks/word-answers';
import { Box, Button, color, IconButton, SelectField, TextField, Typography } from '@kerbside/ui';
import { getIn, useFormikContext } from 'formik';
import { ArrowDown, ArrowUp, ChevronDown, ChevronUp, GripVertical, Trash2 } from 'lucide-react';
import type { KeyboardEvent } from 'react';
import { useTranslation } from 'react-i18next';
import { type ItemValues, toItem } from './checklist-values';
import { ItemRules } from './item-rules';

interface ItemRowProps {
  item: ItemValues;
  index: number;
  isLast: boolean;
  /** It has just been added, and takes the focus. */
  isNew?: boolean;
  isOpen: boolean;
  isReadOnly: boolean;
  dragProps: object;
  onOpen(isOpen: boolean): void;
  onMove(by: number): void;
  onRemove(): void;
}

const LABEL_INPUT = { maxLength: CHECK_LIMITS.labelLength };
const MOVES: Partial<Record<string, number>> = { ArrowUp: -1, ArrowDown: 1 };

const row = {
  display: 'grid',
  gridTemplateColumns: { xs: '32px minmax(0, 1fr) auto', sm: '32px minmax(0, 1fr) 168px auto' },
  alignItems: 'start',
  gap: 1,
  p: 1,
  pl: 0.5,
} as const;
const underLabel = { gridColumn: '2 / -1' } as const;
const typeCell = { gridColumn: { xs: 2, sm: 3 }, gridRow: { xs: 2, sm: 1 } } as const;

/** What a closed row hides, where that is not the usual. */
function Summary({ item }: { item: ItemValues }) {
  const { t } = useTranslation('mf-vehicle-check');
  const read = toItem(item);
  const facts = [
    !read.mandatory && t('items.optional'),
    wordRange(t, read),
    read.options.flatMap(({ label }) => label || []).join(' / '),
    ...(['photo', 'note'] as const).map(
      (what) => read[what] !== 'optional' && t(`items.summary.${what}.${read[what]}`),
    ),
  ].filter(Boolean);
  return (
    facts.length > 0 && (
      <Typography variant="caption" noWrap sx={{ ...underLabel, mt: -0.5, color: color.textSecondary }}>
        {facts.join(' · ')}
      </Typography>
    )
  );
}

export function ItemRow({ item, index, isReadOnly, onOpen, onMove, onRemove, ...props }: ItemRowProps) {
  const { t } = useTranslation('mf-vehicle-check', { keyPrefix: 'items' });
  const { errors, submitCount } = useFormikContext();
  const path = `items.${index}`;
  const hidesError =
    submitCount > 0 && Object.keys(getIn(errors, path) ?? {}).some((field) => field !== 'label');
  const isOpen = props.isOpen || hidesError;
  const name = item.label.trim() || t('numbered', { number: index + 1 });

  function moveByKey(event: KeyboardEvent) {
    const by = MOVES[event.key];
    if (!by) return;
    event.preventDefault();
    onMove(by);
  }

  return (
    <Box
      role="group"
      aria-label={t('numbered', { number: index + 1 })}
      sx={{
        ...row,
        ...(!isQuestion(item) && { bgcolor: color.canvas, my: '2px', '& input': { fontWeight: 600 } }),
      }}
    >
      {/* Not a button element, which Firefox will not drag. */}
      <IconButton
        component="div"
        aria-label={t('move', { name })}
        title={t('moveHint')}
        disabled={isReadOnly}
        onKeyDown={moveByKey}
        {...props.dragProps}
        sx={{ cursor: 'grab' }}
      >
        <GripVertical />
      </IconButton>
      <TextField
        hideLabel
        name={`${path}.label`}
        label={t('label')}
        placeholder={t(isQuestion(item) ? 'labelExample' : 'sectionExample')}
        autoComplete="off"
        autoFocus={props.isNew}
        inputProps={LABEL_INPUT}
      />
      <Box sx={typeCell} onChange={() => onOpen(true)}>
        <SelectField
          hideLabel
          name={`${path}.type`}
          label={t('type')}
          options={ITEM_TYPES.map((value) => ({ value, label: t(`types.${value}`) }))}
        />
      </Box>
      {!isReadOnly && (
        <Box sx={{ display: 'flex' }}>
          <IconButton
            aria-label={t('rules', { name })}
            aria-expanded={isOpen}
            onClick={() => onOpen(!isOpen)}
          >
            {isOpen ? <ChevronUp /> : <ChevronDown />}
          </IconButton>
          <IconButton aria-label={t('delete', { name })} onClick={onRemove}>
            <Trash2 />
          </IconButton>
        </Box>
      )}
      {!isOpen && isQuestion(item) && <Summary item={item} />}
      {isOpen && (
        <Box
          onFocus={() => props.isOpen || onOpen(true)}
          sx={{ ...underLabel, display: 'grid', gap: 1.5, py: 0.5, pr: 0.5 }}
        >
          {isQuestion(item) && <ItemRules item={item} path={path} />}
          <Box sx={{ display: 'flex', gap: 1, ml: -0.5 }}>
            <Button variant="text" startIcon={<ArrowUp />} disabled={index === 0} onClick={() => onMove(-1)}>
              {t('up')}
            </Button>
            <Button
              variant="text"
              startIcon={<ArrowDown />}
              disabled={props.isLast}
              onClick={() => onMove(1)}
            >
              {t('down')}
            </Button>
          </Box>
        </Box>
      )}
    </Box>
  );
}
