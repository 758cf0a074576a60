import { answerTo, judgeAnswers } from '@kerbside/domain/vehicle-checks/answers';
import { type ChecklistItem, isQuestion } from '@kerbside/domain/vehicle-checks/checklist';
import type { CheckAnswer } from '@kerbside/domain/vehicle-checks/driver-checklist';
import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import { useEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { color } from '../theme/tokens';
import { QuestionCard, type QuestionProps } from './question-card';

interface Filling {
  items: ChecklistItem[];
  answers: CheckAnswer[];
}

interface ChecklistFormProps extends Filling, Pick<QuestionProps, 'renderPhotos'> {
  /** How often submitting has been refused. From the first time gaps are marked, and each time the first is shown. */
  refusals: number;
  onAnswer(item: ChecklistItem, change: Partial<CheckAnswer>): void;
}

export const isReadyToSubmit = ({ items, answers }: Filling) =>
  judgeAnswers(items, answers).every(({ gaps }) => gaps.length === 0);

export function withAnswer(
  answers: CheckAnswer[],
  item: ChecklistItem,
  change: Partial<CheckAnswer>,
): CheckAnswer[] {
  return [...answers.filter(({ item_id }) => item_id !== item.id), { ...answerTo(item, answers), ...change }];
}

/** A checklist as a driver fills it in: on the phone, and in the builder's preview of it. */
export function ChecklistForm({ items, answers, refusals, onAnswer, renderPhotos }: ChecklistFormProps) {
  const root = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const first = refusals > 0 ? root.current?.querySelector<HTMLElement>('[data-has-gaps=true]') : null;
    first?.scrollIntoView({ block: 'nearest' });
    first?.focus({ preventScroll: true });
  }, [refusals]);

  return (
    <Box ref={root} sx={{ display: 'grid', gridTemplateColumns: '100%', gap: 1.5 }}>
      {items.map((item) =>
        isQuestion(item) ? (
          <QuestionCard
            key={item.id}
            item={item}
            answer={answerTo(item, answers)}
            marksGaps={refusals > 0}
            onChange={(change) => onAnswer(item, change)}
            renderPhotos={renderPhotos}
          />
        ) : (
          <Typography key={item.id} variant="h2" sx={{ color: color.textSecondary, '* + &': { mt: 1.5 } }}>
            {item.label}
          </Typography>
        ),
      )}
    </Box>
  );
}

/** The line above the button that submits. */
export function ChecklistProgress({ items, answers }: Filling) {
  const { t } = useTranslation('ui', { keyPrefix: 'checklist' });
  const results = judgeAnswers(items, answers).map(({ result }) => result);
  const failed = results.filter((result) => result === 'fail').length;
  return (
    <Typography
      role="status"
      sx={{ display: 'flex', justifyContent: 'space-between', color: color.textSecondary }}
    >
      {t('progress', { done: results.filter(Boolean).length, total: results.length })}
      {failed > 0 && (
        <span style={{ color: color.status.failed.text, fontWeight: 500 }}>
          {' '}
          {t('failed', { count: failed })}
        </span>
      )}
    </Typography>
  );
}
