import { SidePanel, Stack, Typography } from '@kerbside/ui';
import { useTranslation } from 'react-i18next';
import type { PeriodPrice } from '../generated/endpoints';
import { PriceDetail } from '../prices/price-detail';
import { usePriceWords } from '../prices/use-price-words';
import { Note } from '../rules/form-parts';

/** What is charged once for each client, and not for any one job. */
export function PeriodPanel({ periods, onClose }: { periods: PeriodPrice[]; onClose(): void }) {
  const { t } = useTranslation('mf-billing-rates');
  const words = usePriceWords();
  return (
    <SidePanel title={t('prices.periods.title')} onClose={onClose}>
      <Stack spacing={2.5}>
        <Note>{t('prices.periods.about')}</Note>
        {periods.map(({ group_id, group_name, rate_card_id, rate_card_name, job_count, price }) => (
          <section key={`${group_id} ${rate_card_id}`}>
            <Typography variant="h3">{group_name ?? t('prices.noGroup')}</Typography>
            <Note>
              {t('prices.periods.basis', { jobs: words.quantity(job_count, 'jobs'), card: rate_card_name })}
            </Note>
            <PriceDetail price={price} />
          </section>
        ))}
      </Stack>
    </SidePanel>
  );
}
