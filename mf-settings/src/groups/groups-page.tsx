import { useUrlState } from '@kerbside/platform';
import { Button, PageHeader, pageGutter, SearchInput, Tabs } from '@kerbside/ui';
import { Plus } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import { useCreateContractorGroupMutation, useCreateGroupMutation } from '../generated/endpoints';
import { GROUP_KINDS } from './group-list';
import { ContractorGroups, Groups, groupPath } from './group-lists';
import { NameDialog } from './name-dialog';

export function GroupsPage() {
  const { t } = useTranslation('mf-settings');
  const navigate = useNavigate();
  const { read, change } = useUrlState<'tab' | 'query'>();
  const kind = GROUP_KINDS.find((name) => name === read('tab')) ?? 'groups';
  const query = read('query') ?? '';
  const [isAdding, setAdding] = useState(false);
  const [createGroup] = useCreateGroupMutation();
  const [createContractorGroup] = useCreateContractorGroupMutation();
  const List = kind === 'groups' ? Groups : ContractorGroups;
  const addLabel = t(`groups.${kind}.add`);
  const add = { startIcon: <Plus />, onClick: () => setAdding(true), children: addLabel };

  async function create(name: string) {
    const request = { body: { data: { name } } };
    if (kind === 'contractors') return createContractorGroup(request);
    const result = await createGroup(request);
    if (result.data) void navigate(groupPath(result.data.data.id));
    return result;
  }

  return (
    <>
      <PageHeader
        title={t('groups.groups.title')}
        actions={
          <>
            <SearchInput
              label={t('groups.search')}
              value={query}
              onChange={(next) => change({ query: next })}
            />
            <Button variant="contained" {...add} />
          </>
        }
      />
      <Tabs
        label={t('groups.kinds')}
        options={GROUP_KINDS.map((value) => ({ value, label: t(`groups.${value}.title`) }))}
        value={kind}
        onChange={(tab) => change({ tab })}
        sx={{ px: pageGutter, mb: '-1px', position: 'relative', zIndex: 1 }}
      />
      <List query={query} onClearQuery={() => change({ query: null })} addButton={<Button {...add} />} />
      {isAdding && (
        <NameDialog
          title={addLabel}
          confirmLabel={addLabel}
          onSave={create}
          onClose={() => setAdding(false)}
        />
      )}
    </>
  );
}
