import { serviceLabelKey } from '@kerbside/domain/connectors/connector';
import { errorMessage, links, useDateFormats, usePageTitle, useUrlState } from '@kerbside/platform';
import {
  Box,
  Button,
  color,
  EmptyState,
  FailedState,
  LoadingState,
  PageHeader,
  pageGutter,
  Tabs,
  Typography,
  useToast,
} from '@kerbside/ui';
import { RefreshCw, Unplug } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useNavigate, useParams } from 'react-router-dom';
import {
  type Connection,
  useCatchUpConnectionMutation,
  useGetConnectorsQuery,
  useUninstallConnectionMutation,
} from '../generated/endpoints';
import { ConfirmAction } from '../lists/confirm-action';
import { ConnectionNotice } from './connection-notice';
import { ConnectionChip, isBooks } from './looks';
import { RecordsTab } from './records-tab';
import { SettingsTab } from './settings-tab';
import { useFailureToast } from './use-failure-toast';

const SHOP_TABS = ['orders', 'settings'] as const;
const BOOKS_TABS = ['received', 'sent', 'settings'] as const;

function ConnectionActions({ connection: { id, name, service, status } }: { connection: Connection }) {
  const { t } = useTranslation('mf-settings');
  const navigate = useNavigate();
  const toast = useToast();
  const report = useFailureToast();
  const [catchUp] = useCatchUpConnectionMutation();
  const [uninstall] = useUninstallConnectionMutation();
  const [isUninstalling, setUninstalling] = useState(false);

  async function leave() {
    const { data, error } = await uninstall({ id });
    if (!data) return { error };
    await navigate(links.integrations());
    const { problem } = data.data;
    if (problem)
      toast({
        message: t('connectors.uninstall.untold', { problem, service: t(serviceLabelKey(service)) }),
        severity: 'error',
      });
    return {};
  }

  return (
    <>
      <Button
        startIcon={<RefreshCw />}
        disabled={status === 'expired'}
        onClick={() => report(catchUp({ id }), t('connectors.catchingUp'))}
      >
        {t('connectors.catchUp')}
      </Button>
      <Button startIcon={<Unplug />} onClick={() => setUninstalling(true)}>
        {t('connectors.uninstall.confirm')}
      </Button>
      {isUninstalling && (
        <ConfirmAction
          wording="connectors.uninstall"
          name={name}
          onConfirm={leave}
          onClose={() => setUninstalling(false)}
        />
      )}
    </>
  );
}

function ConnectionView({ connection }: { connection: Connection }) {
  const { t } = useTranslation('mf-settings');
  const formats = useDateFormats();
  const { read, change } = useUrlState<'tab' | 'state' | 'query' | 'page'>();
  const { id, service, name, status, checked_at, has_webhooks } = connection;
  const tabs = isBooks(service) ? BOOKS_TABS : SHOP_TABS;
  const tab = tabs.find((candidate) => candidate === read('tab')) ?? tabs[0];
  const facts = [
    t(serviceLabelKey(service)),
    checked_at ? t('connectors.checked', { when: formats.dateTime(checked_at) }) : t('connectors.unchecked'),
    ...(checked_at && !has_webhooks ? [t('connectors.polling')] : []),
  ];
  return (
    <>
      <PageHeader title={name} actions={<ConnectionActions connection={connection} />}>
        <ConnectionChip status={status} />
      </PageHeader>
      <Typography variant="body2" sx={{ px: pageGutter, pb: 1, color: color.textSecondary }}>
        {facts.join(' · ')}
      </Typography>
      <ConnectionNotice connection={connection} sx={{ mx: pageGutter, mb: 1 }} />
      <Tabs
        label={name}
        options={tabs.map((value) => ({ value, label: t(`connectors.tabs.${value}`) }))}
        value={tab}
        onChange={(next) => change({ tab: next, state: null, query: null, page: null })}
        sx={{ px: pageGutter }}
      />
      <Box
        role="tabpanel"
        aria-label={t(`connectors.tabs.${tab}`)}
        sx={{ display: 'flex', flex: 1, minHeight: 0 }}
      >
        {tab === 'settings' ? (
          <SettingsTab connection={connection} />
        ) : (
          <RecordsTab key={tab} id={id} kind={tab === 'sent' ? 'invoice' : 'order'} />
        )}
      </Box>
    </>
  );
}

export function ConnectionPage() {
  const { t } = useTranslation('mf-settings');
  const { id } = useParams();
  const { data, error, isFetching, refetch } = useGetConnectorsQuery();
  const connection = data?.data.connections.find((candidate) => candidate.id === id);
  usePageTitle(connection?.name);

  if (connection) return <ConnectionView key={id} connection={connection} />;
  if (error) return <FailedState description={errorMessage(error)} onRetry={refetch} />;
  if (isFetching) return <LoadingState />;
  return (
    <EmptyState
      heading="h1"
      icon={Unplug}
      title={t('connectors.gone')}
      actions={
        <Button component={Link} to={links.integrations()}>
          {t('connectors.returning.back')}
        </Button>
      }
    />
  );
}
