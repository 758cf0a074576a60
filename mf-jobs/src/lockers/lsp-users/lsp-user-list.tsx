import { type LockerFieldName, lockerFieldLabelKey } from '@kerbside/domain/lockers/locker-fields';
import { errorMessage, useDateFormats, useToday, useVehicleList } from '@kerbside/platform';
import { TwoLines } from '@kerbside/platform/paging/list-layout';
import {
  type DataColumn,
  DataTable,
  EmptyState,
  FailedState,
  IconButton,
  StatusChip,
  Tooltip,
} from '@kerbside/ui';
import { Hourglass, IdCard, KeyRound, Trash2 } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { type LspUser, useListLspUsersQuery } from '../../generated/endpoints';
import { LspUserQuestion, type Question } from './lsp-user-question';

function useLayout(ask: (question: Question) => void) {
  const { t } = useTranslation('mf-jobs');
  const [today, dates, { entries: vehicles }] = [useToday(), useDateFormats(), useVehicleList()];
  return useMemo(() => {
    const named = (id: LockerFieldName) => ({ id, header: t(lockerFieldLabelKey(id)) });
    const expiry = ({ pin_expiry }: LspUser) =>
      pin_expiry < today ? (
        <StatusChip
          tone="failed"
          icon={Hourglass}
          label={t('lockers.lsp.expired', { date: dates.date(pin_expiry) })}
        />
      ) : (
        dates.date(pin_expiry)
      );
    const buttons = (user: LspUser) =>
      (['newPin', 'remove'] as const).map((kind) => (
        <Tooltip key={kind} title={t(`lockers.lsp.${kind}.title`, { name: user.full_name })}>
          <IconButton onClick={() => ask({ kind, user })}>
            {kind === 'newPin' ? <KeyRound /> : <Trash2 />}
          </IconButton>
        </Tooltip>
      ));
    const columns: DataColumn<LspUser>[] = [
      { ...named('full_name'), width: 180, grow: 1, cell: (user) => user.full_name },
      { ...named('reference_number'), width: 140, grow: 1, cell: (user) => user.reference_number },
      {
        id: 'vehicle',
        header: t('lockers.lsp.vehicle'),
        width: 140,
        grow: 1,
        cell: (user) => vehicles.find(({ id }) => id === user.vehicle_id)?.name,
      },
      { ...named('mobile_number'), width: 150, grow: 1, cell: (user) => user.mobile_number },
      { ...named('pin_expiry'), width: 190, cell: expiry },
      { ...named('allow_retrieval'), width: 130, cell: (user) => user.allow_retrieval && t('yes') },
      { id: 'actions', header: t('lockers.lsp.actions'), width: 104, numeric: true, cell: buttons },
    ];
    const compactCell = (user: LspUser) => (
      <div style={{ display: 'flex', alignItems: 'center', width: '100%' }}>
        <TwoLines
          title={user.full_name}
          detail={
            <>
              {t(lockerFieldLabelKey('pin_expiry'))} {expiry(user)}
            </>
          }
        />
        {buttons(user)}
      </div>
    );
    return { columns, compactCell };
  }, [t, today, dates, vehicles, ask]);
}

export function LspUserList({ addButton, onEdit }: { addButton: ReactNode; onEdit(user: LspUser): void }) {
  const { t } = useTranslation('mf-jobs');
  const { data: reply, error, refetch } = useListLspUsersQuery();
  const [question, setQuestion] = useState<Question>();
  const layout = useLayout(setQuestion);

  if (!reply && error) return <FailedState description={errorMessage(error)} onRetry={refetch} />;
  return (
    <>
      {reply?.data.length === 0 ? (
        <EmptyState
          icon={IdCard}
          title={t('lockers.lsp.none')}
          description={t('lockers.lsp.purpose')}
          actions={addButton}
        />
      ) : (
        <DataTable
          {...layout}
          label={t('lockers.tabs.lsp-users')}
          rows={reply?.data}
          rowName={(user) => user.full_name}
          onOpen={onEdit}
        />
      )}
      {question && <LspUserQuestion {...question} onClose={() => setQuestion(undefined)} />}
    </>
  );
}
