import { Button } from '@kerbside/ui';
import { useTranslation } from 'react-i18next';
import { type JobReturn, useGetReturnQuery } from '../generated/endpoints';
import { mainButton } from '../page/form-parts';
import { Card, Intro, PageFrame } from '../page/page-frame';
import { isInvalidLink, PendingPage } from '../page/page-states';
import { Sender, SenderCard } from '../page/sender';
import { ReturnForm } from './return-form';
import { useDayWords } from './use-day-words';

function ReturnIntro({ offer: { is_booked, collection, do_number, last_day } }: { offer: JobReturn }) {
  const { t } = useTranslation('mf-tracking');
  const dayWords = useDayWords();
  if (collection)
    return (
      <Intro title={t('return.booked', { day: dayWords(collection.date) })}>
        {t('return.bookedWhy', { number: collection.do_number })}
      </Intro>
    );
  if (is_booked) return <Intro title={t('return.calledOff')}>{t('return.calledOffWhy')}</Intro>;
  return (
    <Intro title={t('return.title')}>
      {t('return.until', { number: do_number, day: dayWords(last_day) })}
    </Intro>
  );
}

export function ReturnPage({ returnKey }: { returnKey: string }) {
  const { t } = useTranslation('mf-tracking');
  const query = useGetReturnQuery({ key: returnKey });
  const offer = query.currentData?.data;
  if (!offer || isInvalidLink(query.error)) return <PendingPage page="return" query={query} />;

  const { sender, collection, is_booked, address } = offer;
  return (
    <PageFrame
      sender={<Sender sender={sender} />}
      colour={sender.colour}
      summary={<ReturnIntro offer={offer} />}
    >
      {!is_booked && <ReturnForm key={returnKey} returnKey={returnKey} offer={offer} />}
      {collection && (
        <>
          <Card title={t('details.Collection')}>{address}</Card>
          <Button href={`#/tracking/${collection.t}/${collection.k}`} variant="contained" sx={mainButton}>
            {t('return.track')}
          </Button>
        </>
      )}
      <SenderCard sender={sender} />
    </PageFrame>
  );
}
