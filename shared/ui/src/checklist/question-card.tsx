import { findGaps, isNeeded, resultOf } from '@kerbside/domain/vehicle-checks/answers';
import { CHECK_LIMITS, type ChecklistItem } from '@kerbside/domain/vehicle-checks/checklist';
import type { CheckAnswer } from '@kerbside/domain/vehicle-checks/driver-checklist';
import Box from '@mui/material/Box';
import IconButton from '@mui/material/IconButton';
import InputBase from '@mui/material/InputBase';
import Typography from '@mui/material/Typography';
import { MessageSquarePlus } from 'lucide-react';
import { type ReactNode, useId, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { color, hairline, radius } from '../theme/tokens';
import { AnswerControl } from './answer-control';

export interface QuestionProps {
  item: ChecklistItem;
  answer: CheckAnswer;
  marksGaps: boolean;
  onChange(change: Partial<CheckAnswer>): void;
  /** Taking photos, which only a phone can do. */
  renderPhotos(item: ChecklistItem, isRequired: boolean): ReactNode;
}

const card = {
  display: 'grid',
  gridTemplateColumns: '100%',
  gap: 1.25,
  p: 1.5,
  border: hairline,
  borderRadius: radius.dialog,
  bgcolor: color.surface,
  scrollMarginBlock: 16,
  '&[data-has-gaps=true]': { borderColor: color.status.failed.text },
} as const;

export function QuestionCard({ item, answer, marksGaps, onChange, renderPhotos }: QuestionProps) {
  const { t } = useTranslation('ui', { keyPrefix: 'checklist' });
  const id = useId();
  const [isAdding, setAdding] = useState(false);
  const result = resultOf(item, answer.value);
  const gaps = marksGaps ? findGaps(item, answer) : [];
  const [needsPhoto, needsNote] = [isNeeded(item.photo, result), isNeeded(item.note, result)];
  // Whoever has found a fault is offered both without asking.
  const isOffered = isAdding || result === 'fail';
  const showsPhotos = isOffered || needsPhoto || answer.photo_file_ids.length > 0;
  const showsNote = isOffered || needsNote || answer.note !== '';

  return (
    <Box role="group" aria-labelledby={id} tabIndex={-1} data-has-gaps={gaps.length > 0} sx={card}>
      <Box sx={{ display: 'flex', alignItems: 'start', gap: 1 }}>
        <Typography id={id} variant="subtitle1" component="p" sx={{ flex: 1, minWidth: 0 }}>
          {item.label}
          {!item.mandatory && (
            <span style={{ color: color.textSecondary, fontWeight: 400 }}> {t('optional')}</span>
          )}
        </Typography>
        {!(showsPhotos && showsNote) && (
          <IconButton aria-label={t('add')} onClick={() => setAdding(true)} sx={{ my: -1.5, mr: -1.5 }}>
            <MessageSquarePlus />
          </IconButton>
        )}
      </Box>
      <AnswerControl
        item={item}
        labelId={id}
        value={answer.value}
        onChange={(value) => onChange({ value })}
      />
      {showsNote && (
        <InputBase
          multiline
          value={answer.note}
          placeholder={t(needsNote ? 'note' : 'optionalNote')}
          error={gaps.includes('no_note')}
          inputProps={{
            'aria-label': t('note'),
            'aria-required': needsNote,
            maxLength: CHECK_LIMITS.textLength,
          }}
          onFocus={() => setAdding(true)}
          onChange={({ target }) => onChange({ note: target.value })}
          sx={{ py: 0.75 }}
        />
      )}
      {showsPhotos && renderPhotos(item, needsPhoto)}
      {gaps.length > 0 && (
        <Typography role="alert" sx={{ color: color.status.failed.text }}>
          {gaps.map((gap) => t(`gaps.${gap}`)).join(' ')}
        </Typography>
      )}
    </Box>
  );
}
