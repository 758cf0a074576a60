import { toApiError } from '@kerbside/api';
import { usePageTitle, useUrlState } from '@kerbside/platform';
import { Button, EmptyState, pageGutter, Tabs } from '@kerbside/ui';
import { SearchX } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Link, useParams } from 'react-router-dom';
import { Loaded, SettingsPage } from '../frame/settings-page';
import { useGetGroupQuery, useUpdateGroupMutation } from '../generated/endpoints';
import { GeneralTab } from './tabs/general-tab';
import { ImportTab } from './tabs/import-tab';
import { NumbersTab } from './tabs/numbers-tab';
import { TrackingTab } from './tabs/tracking-tab';

const TABS = { general: GeneralTab, import: ImportTab, numbers: NumbersTab, tracking: TrackingTab };
const TAB_NAMES = Object.keys(TABS) as (keyof typeof TABS)[];

export function GroupPage() {
  const { t } = useTranslation('mf-settings');
  const { id = '' } = useParams();
  const { read, change } = useUrlState<'tab'>();
  const { currentData: data, error, refetch } = useGetGroupQuery({ id });
  const [update] = useUpdateGroupMutation();
  const tab = TAB_NAMES.find((name) => name === read('tab')) ?? 'general';
  const Tab = TABS[tab];
  usePageTitle(data?.data.name);

  if (error && toApiError(error).code === 'not_found') {
    const back = (
      <Button component={Link} to="/settings/groups">
        {t('groups.gone.back')}
      </Button>
    );
    return <EmptyState icon={SearchX} heading="h1" title={t('groups.gone.title')} actions={back} />;
  }
  return (
    <SettingsPage
      title={data?.data.name ?? t('groups.group')}
      tabs={
        <Tabs
          label={t('groups.tabs.label')}
          options={TAB_NAMES.map((value) => ({ value, label: t(`groups.tabs.${value}`) }))}
          value={tab}
          onChange={(next) => change({ tab: next })}
          sx={{ px: pageGutter }}
        />
      }
    >
      <Loaded query={{ data, error, refetch }}>
        {(group) => (
          <Tab key={id} group={group} save={(changed) => update({ id, body: { data: changed } })} />
        )}
      </Loaded>
    </SettingsPage>
  );
}
