import { AppLink, links, usePermission, useUrlState } from '@kerbside/platform';
import { Button, PageHeader, pageGutter, Tabs } from '@kerbside/ui';
import { Plus } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { LspUser } from '../generated/endpoints';
import { BookingList } from './booking-list';
import { LspUserDialog } from './lsp-users/lsp-user-dialog';
import { LspUserList } from './lsp-users/lsp-user-list';

const TABS = ['bookings', 'lsp-users'] as const;

export function LockersPage() {
  const { t } = useTranslation('mf-jobs');
  const { read, change } = useUrlState<'tab' | 'booking'>();
  const managesUsers = usePermission('users.manage');
  const tab = (managesUsers && TABS.find((name) => name === read('tab'))) || 'bookings';
  const [editing, setEditing] = useState<LspUser | 'new'>();
  const add = { startIcon: <Plus />, onClick: () => setEditing('new'), children: t('lockers.lsp.add') };

  const actions = (
    <>
      <Button component={AppLink} to={links.lockerStations()}>
        {t('lockers.manageStations')}
      </Button>
      {tab === 'lsp-users' && <Button variant="contained" {...add} />}
    </>
  );
  return (
    <>
      <PageHeader title={t('lockers.title')} actions={actions} />
      {managesUsers && (
        <Tabs
          label={t('lockers.title')}
          options={TABS.map((value) => ({ value, label: t(`lockers.tabs.${value}`) }))}
          value={tab}
          onChange={(next) => change({ tab: next, booking: null })}
          sx={{ px: pageGutter, mb: '-1px', position: 'relative', zIndex: 1 }}
        />
      )}
      {tab === 'bookings' ? (
        <BookingList />
      ) : (
        <LspUserList addButton={<Button {...add} />} onEdit={setEditing} />
      )}
      {editing && (
        <LspUserDialog user={editing === 'new' ? undefined : editing} onClose={() => setEditing(undefined)} />
      )}
    </>
  );
}
