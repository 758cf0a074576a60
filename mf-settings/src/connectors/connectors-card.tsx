import { links } from '@kerbside/platform';
import { HomeCard } from '@kerbside/platform/home-card';
import { Blocks } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { useGetConnectorsQuery } from '../generated/endpoints';

/** On Home, once anything is installed: an order with no job is a delivery that nobody will make. */
export function ConnectorsCard() {
  const { t } = useTranslation('mf-settings', { keyPrefix: 'connectors.card' });
  const connections = useGetConnectorsQuery().data?.data.connections ?? [];
  if (connections.length === 0) return null;
  const expired = connections.filter(({ status }) => status === 'expired');
  const troubled = connections.filter(
    (connection) => connection.problem_count > 0 || expired.includes(connection),
  );
  const count = connections.reduce((sum, { problem_count }) => sum + problem_count, expired.length);
  return (
    <HomeCard
      title={t('title')}
      icon={Blocks}
      tone="failed"
      count={count}
      detail={expired[0] ? t('expired', { name: expired[0].name }) : t(count ? 'problems' : 'none')}
      to={links.integrations(troubled.length === 1 ? troubled[0]?.id : undefined)}
    />
  );
}
