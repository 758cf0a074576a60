import { toApiError } from '@kerbside/api';
import { errorMessage, useGroupList, useProfile, useToday, useUrlState } from '@kerbside/platform';
import { DateRange, readDate } from '@kerbside/platform/date-range';
import { ListLayout } from '@kerbside/platform/paging/list-layout';
import {
  Box,
  Button,
  EmptyState,
  FailedState,
  LoadingState,
  PageHeader,
  pageGutter,
  Select,
} from '@kerbside/ui';
import { Printable } from '@kerbside/ui/printable';
import { CalendarX, Printer, ReceiptText } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { SheetExportButton } from '../export/sheet-export-button';
import { useExportCashStatementMutation, useGetCashStatementQuery } from '../generated/endpoints';
import { StatementSheet } from './statement-sheet';

export function StatementPage() {
  const { t } = useTranslation('mf-jobs');
  const today = useToday();
  const groups = useGroupList();
  const ungrouped =
    useProfile().role === 'customer' ? [] : [{ value: 'none', label: t('cash.statement.noGroup') }];
  const options = [...groups.options, ...ungrouped];
  const { read, change } = useUrlState<'group' | 'from' | 'to'>();
  const groupId = (options.find(({ value }) => value === read('group')) ?? options[0])?.value ?? '';
  const to = readDate(read('to')) ?? today;
  const from = readDate(read('from')) ?? `${to.slice(0, 8)}01`;
  const skip = groups.isLoading || Boolean(groups.error) || !groupId;
  const { currentData, error, refetch } = useGetCashStatementQuery({ groupId, from, to }, { skip });
  const statement = error ? undefined : currentData?.data;
  const [exportStatement] = useExportCashStatementMutation();

  function body() {
    const { status } = toApiError(error);
    if (groups.error) return <FailedState description={groups.error} onRetry={groups.refetch} />;
    if (status === 422) return <EmptyState role="alert" icon={CalendarX} title={errorMessage(error)} />;
    if (status === 404 || (skip && !groups.isLoading))
      return <EmptyState icon={ReceiptText} title={t('cash.statement.notYours')} />;
    if (error)
      return <FailedState title={t('cash.failed')} description={errorMessage(error)} onRetry={refetch} />;
    if (!statement) return <LoadingState />;
    if (statement.lines.length === 0)
      return (
        <EmptyState
          icon={ReceiptText}
          title={t('cash.statement.empty')}
          description={t('cash.statement.emptyNext')}
        />
      );
    return (
      <Box tabIndex={0} sx={{ px: pageGutter, py: 3, overflow: 'auto' }}>
        <Printable>
          <StatementSheet statement={statement} from={from} to={to} />
        </Printable>
      </Box>
    );
  }

  return (
    <>
      <PageHeader
        title={t('cash.statement.title')}
        actions={
          <>
            <SheetExportButton
              title={t('export.statement')}
              disabled={!statement?.lines.length}
              start={({ format }) =>
                exportStatement({ body: { data: { format, group_id: groupId, from, to } } })
              }
            />
            <Button
              variant="contained"
              startIcon={<Printer />}
              disabled={!statement?.lines.length}
              onClick={() => window.print()}
            >
              {t('cash.statement.print')}
            </Button>
          </>
        }
      >
        <Select
          aria-label={t('domain:fields.group_name')}
          value={groupId}
          options={options}
          onChange={({ target }) => change({ group: target.value })}
          sx={{ width: 200 }}
        />
        <DateRange from={from} to={to} onChange={change} />
      </PageHeader>
      <ListLayout>{body()}</ListLayout>
    </>
  );
}
