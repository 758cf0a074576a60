import { useUrlState } from '@kerbside/platform';
import { PageHeader, pageGutter, Tabs } from '@kerbside/ui';
import { useTranslation } from 'react-i18next';
import { ChecklistsTab } from './checklists/checklists-tab';
import { NewChecklistButton } from './checklists/new-checklist-button';
import { HistoryTab } from './history/history-tab';

const TABS = ['history', 'checklists'] as const;

export function VehicleCheckPage() {
  const { t } = useTranslation('mf-vehicle-check');
  const { read, change } = useUrlState<'tab' | 'check'>();
  const tab = TABS.find((name) => name === read('tab')) ?? 'history';
  return (
    <>
      <PageHeader title={t('title')} actions={<NewChecklistButton isMain={tab === 'checklists'} />} />
      <Tabs
        label={t('title')}
        options={TABS.map((value) => ({ value, label: t(`tabs.${value}`) }))}
        value={tab}
        onChange={(next) => change({ tab: next === 'history' ? null : next, check: null })}
        sx={{ px: pageGutter }}
      />
      {tab === 'history' ? <HistoryTab /> : <ChecklistsTab />}
    </>
  );
}
