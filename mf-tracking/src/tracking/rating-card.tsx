import { MAX_FEEDBACK_LENGTH } from '@kerbside/domain/tracking/tracking-settings';
import { StarRating } from '@kerbside/ui/star-rating';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { type GetTrackingApiArg, useRateTrackingMutation } from '../generated/endpoints';
import { Field, Form, TextArea } from '../page/form-parts';
import { Card } from '../page/page-frame';

/** Asks for stars alone at first, and for the rest once they are given. */
export function RatingCard({ link, isGiven }: { link: GetTrackingApiArg; isGiven: boolean }) {
  const { t } = useTranslation('mf-tracking');
  const [rate, sending] = useRateTrackingMutation();
  const [service, setService] = useState<number>();
  const [driver, setDriver] = useState<number>();
  const [feedback, setFeedback] = useState('');
  const nameOf = (count: number) => t('rating.stars', { count });

  if (isGiven || sending.isSuccess)
    return (
      <Card title={t('rating.title')}>
        <div role="status">{t('rating.thanks')}</div>
      </Card>
    );

  function send(goods_service_rating: number) {
    const data = { goods_service_rating, driver_rating: driver ?? null, customer_feedback: feedback };
    void rate({ ...link, body: { data } });
  }

  return (
    <Card title={t('rating.title')}>
      <StarRating label={t('rating.title')} nameOf={nameOf} value={service} onChange={setService} />
      {service && (
        <Form submitLabel={t('rating.send')} sending={sending} onSubmit={() => send(service)}>
          <div style={{ marginTop: 12, fontWeight: 500 }}>
            {t('rating.driver')}
            <StarRating label={t('rating.driver')} nameOf={nameOf} value={driver} onChange={setDriver} />
          </div>
          <Field label={t('rating.feedback')}>
            {(control) => (
              <TextArea
                {...control}
                rows={3}
                maxLength={MAX_FEEDBACK_LENGTH}
                value={feedback}
                onChange={({ target }) => setFeedback(target.value)}
              />
            )}
          </Field>
        </Form>
      )}
    </Card>
  );
}
