import { formatJobNumber } from '@kerbside/domain/job-numbers/format-job-number';
import { MAX_CONTRACTOR_GROUPS, MAX_GROUPS } from '@kerbside/domain/organisation/group-limits';
import { type DataColumn, fontFamily } from '@kerbside/ui';
import { useCallback, useMemo, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import {
  type ContractorGroup,
  type Group,
  useDeleteContractorGroupMutation,
  useDeleteGroupMutation,
  useListContractorGroupsQuery,
  useListGroupsQuery,
  useUpdateContractorGroupMutation,
} from '../generated/endpoints';
import { quiet } from '../lists/cells';
import { GroupList, type ListView } from './group-list';
import { NameDialog } from './name-dialog';

export const groupPath = (id: string) => `/settings/groups/${id}`;

export function Groups(view: ListView) {
  const { t } = useTranslation('mf-settings');
  const navigate = useNavigate();
  const list = useListGroupsQuery({ limit: MAX_GROUPS });
  const [remove] = useDeleteGroupMutation();
  const edit = useCallback(({ id }: Group) => void navigate(groupPath(id)), [navigate]);

  const columns = useMemo((): DataColumn<Group>[] => {
    const off = quiet(t('lists.off'));
    const numbers = ({ do_prefix: prefix, do_digits: digits, do_start }: Group) => (
      <span style={{ fontFamily: fontFamily.mono }}>{formatJobNumber({ prefix, digits }, do_start)}</span>
    );
    return [
      {
        id: 'numbers',
        header: t('groups.columns.numbers'),
        width: 200,
        cell: (group) => (group.do_auto ? numbers(group) : off),
      },
      {
        id: 'dates',
        header: t('groups.fields.date_format'),
        width: 200,
        cell: (group) => group.date_format ?? quiet(t('groups.sameFormat')),
      },
      {
        id: 'tracking',
        header: t('groups.tabs.tracking'),
        width: 140,
        cell: (group) => (group.tracking_branded ? t('lists.on') : off),
      },
    ];
  }, [t]);

  return (
    <GroupList
      {...view}
      kind="groups"
      list={list}
      settingColumns={columns}
      onEdit={edit}
      onDelete={({ id }) => remove({ id })}
    />
  );
}

export function ContractorGroups(view: ListView) {
  const { t } = useTranslation('mf-settings');
  const list = useListContractorGroupsQuery({ limit: MAX_CONTRACTOR_GROUPS });
  const [update] = useUpdateContractorGroupMutation();
  const [remove] = useDeleteContractorGroupMutation();
  const [renaming, setRenaming] = useState<ContractorGroup>();
  return (
    <>
      <GroupList<ContractorGroup>
        {...view}
        kind="contractors"
        list={list}
        onEdit={setRenaming}
        onDelete={({ id }) => remove({ id })}
      />
      {renaming && (
        <NameDialog
          title={t('groups.contractors.rename', { name: renaming.name })}
          confirmLabel={t('platform:settings.save')}
          name={renaming.name}
          onSave={(name) => update({ id: renaming.id, body: { data: { name } } })}
          onClose={() => setRenaming(undefined)}
        />
      )}
    </>
  );
}
