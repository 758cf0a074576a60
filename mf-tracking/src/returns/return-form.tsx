import { MAX_RETURN_COMMENT_LENGTH, RETURN_REASONS } from '@kerbside/domain/tracking/returns';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { type JobReturn, useBookReturnMutation } from '../generated/endpoints';
import { Choice, Field, Form, TextArea } from '../page/form-parts';
import { Card } from '../page/page-frame';
import { type Chosen, ReturnItems, readQuantity } from './return-items';
import { useDayWords } from './use-day-words';

export function ReturnForm({
  returnKey,
  offer: { items, days, address },
}: {
  returnKey: string;
  offer: JobReturn;
}) {
  const { t } = useTranslation('mf-tracking');
  const dayWords = useDayWords();
  const [book, sending] = useBookReturnMutation();
  const [chosen, setChosen] = useState<Chosen>({});
  const [typed, setTyped] = useState({ reason: '', comment: '', date: '' });
  const [hasTried, setHasTried] = useState(false);

  const going = items.flatMap((item) => {
    const count = chosen[item.line];
    return count === undefined ? [] : { line: item.line, quantity: readQuantity(item, count) ?? 0 };
  });
  const reason = RETURN_REASONS.find((one) => one === typed.reason);
  const date = days.find((day) => day === typed.date);
  const problems = {
    items: items.length > 0 && going.length === 0,
    quantity: going.some(({ quantity }) => quantity === 0),
    reason: !reason,
    comment: reason === 'other' && !typed.comment.trim(),
    date: !date,
  };
  const problemOf = (name: keyof typeof problems) =>
    hasTried && problems[name] && t(`return.missing.${name}`);
  const bind = (name: keyof typeof typed) => ({
    value: typed[name],
    onChange: ({ target }: { target: { value: string } }) => setTyped({ ...typed, [name]: target.value }),
  });

  function send() {
    setHasTried(true);
    if (!reason || !date || Object.values(problems).some(Boolean)) return;
    void book({ key: returnKey, body: { data: { items: going, reason, comment: typed.comment, date } } });
  }

  return (
    <Form submitLabel={t('return.book')} sending={sending} onSubmit={send}>
      <ReturnItems
        items={items}
        chosen={chosen}
        problem={problemOf('items') || problemOf('quantity')}
        onChange={setChosen}
      />
      <Field label={t('return.reason')} problem={problemOf('reason')}>
        {(control) => (
          <Choice {...control} {...bind('reason')} required>
            <option value="">{t('return.choose')}</option>
            {RETURN_REASONS.map((one) => (
              <option key={one} value={one}>
                {t(`return.reasons.${one}`)}
              </option>
            ))}
          </Choice>
        )}
      </Field>
      <Field label={t(reason === 'other' ? 'return.why' : 'rating.feedback')} problem={problemOf('comment')}>
        {(control) => (
          <TextArea {...control} {...bind('comment')} rows={2} maxLength={MAX_RETURN_COMMENT_LENGTH} />
        )}
      </Field>
      <Field label={t('return.day')} problem={problemOf('date')}>
        {(control) => (
          <Choice {...control} {...bind('date')} required>
            <option value="">{t('return.choose')}</option>
            {days.map((day) => (
              <option key={day} value={day}>
                {dayWords(day)}
              </option>
            ))}
          </Choice>
        )}
      </Field>
      <Card title={t('details.Collection')}>{address}</Card>
    </Form>
  );
}
