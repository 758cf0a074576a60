import { MAX_LOOK_UP_LENGTH } from '@kerbside/domain/tracking/tracking-settings';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { type TrackingWidget, useLookUpTrackingMutation } from '../generated/endpoints';
import { Field, Form, Input } from '../page/form-parts';
import { Intro, PageFrame } from '../page/page-frame';
import { Sender } from '../page/sender';

const verbatim = {
  maxLength: MAX_LOOK_UP_LENGTH,
  autoCapitalize: 'none',
  autoCorrect: 'off',
  spellCheck: false,
};

interface LookUpFormProps {
  organisationId: string;
  widget: TrackingWidget;
  /** Given the `k` of the job's link. */
  onFound(key: string): void;
}

export function LookUpForm({ organisationId, widget: { sender, title, message }, onFound }: LookUpFormProps) {
  const { t } = useTranslation('mf-tracking');
  const [lookUp, sending] = useLookUpTrackingMutation();
  const [question, setQuestion] = useState({ number: '', contact: '' });
  const [hasTried, setHasTried] = useState(false);

  async function find() {
    setHasTried(true);
    if (!question.number.trim() || !question.contact.trim()) return;
    const { data: reply } = await lookUp({ t: organisationId, body: { data: question } });
    if (reply) onFound(reply.data.k);
  }

  const field = (name: keyof typeof question, autoComplete: string) => (
    <Field
      label={t(`lookUp.${name}`)}
      problem={hasTried && !question[name].trim() && t(`lookUp.required.${name}`)}
    >
      {(control) => (
        <Input
          {...control}
          {...verbatim}
          required
          autoComplete={autoComplete}
          value={question[name]}
          onChange={({ target }) => setQuestion({ ...question, [name]: target.value })}
        />
      )}
    </Field>
  );

  return (
    <PageFrame
      sender={<Sender sender={sender} />}
      colour={sender.colour}
      summary={<Intro title={title || t('lookUp.title')}>{message}</Intro>}
    >
      <Form
        submitLabel={t('lookUp.find')}
        sending={sending}
        refusals={{ not_found: t('lookUp.notFound') }}
        onSubmit={find}
      >
        {field('number', 'off')}
        {field('contact', 'email')}
      </Form>
    </PageFrame>
  );
}
