import { useUrlState } from '@kerbside/platform';
import { Button, PageHeader, pageGutter, Tabs } from '@kerbside/ui';
import { Plus } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Scrolling } from '../frame/settings-page';
import type { LockerStation } from '../generated/endpoints';
import { LockerSettingsForm } from './locker-settings-form';
import { StationDialog } from './station-dialog';
import { StationList } from './station-list';

const TABS = ['stations', 'settings'] as const;

export function PickNetworkPage() {
  const { t } = useTranslation('mf-settings');
  const { read, change } = useUrlState<'tab'>();
  const tab = TABS.find((name) => name === read('tab')) ?? 'stations';
  const [editing, setEditing] = useState<LockerStation | 'new'>();
  const add = { startIcon: <Plus />, onClick: () => setEditing('new'), children: t('lockers.add') };

  return (
    <>
      <PageHeader
        title={t('lockers.title')}
        actions={tab === 'stations' && <Button variant="contained" {...add} />}
      />
      <Tabs
        label={t('lockers.title')}
        options={TABS.map((value) => ({ value, label: t(`lockers.tabs.${value}`) }))}
        value={tab}
        onChange={(next) => change({ tab: next })}
        sx={{ px: pageGutter, mb: '-1px', position: 'relative', zIndex: 1 }}
      />
      {tab === 'stations' ? (
        <StationList addButton={<Button {...add} />} onEdit={setEditing} />
      ) : (
        <Scrolling>
          <LockerSettingsForm />
        </Scrolling>
      )}
      {editing && (
        <StationDialog
          station={editing === 'new' ? undefined : editing}
          onClose={() => setEditing(undefined)}
        />
      )}
    </>
  );
}
