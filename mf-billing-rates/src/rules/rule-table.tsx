import { useDateFormats } from '@kerbside/platform';
import { TwoLines } from '@kerbside/platform/paging/list-layout';
import { type DataColumn, DataTable, EmptyState } from '@kerbside/ui';
import type { LucideIcon } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import type { RuleBook } from './use-rule-book';

interface Rule {
  id: string;
  name: string;
  updated_by: string;
  created_at: string;
}

/** What the page gives the list of any kind of rule. */
export interface ListProps {
  book: RuleBook;
  addButton: ReactNode;
  onOpen(rule: { id: string }): void;
}

/** Its header is `rates.columns.<id>`. */
export type RuleColumn<Row> = Omit<DataColumn<Row>, 'header'>;

interface RuleTableProps<Row> extends Omit<ListProps, 'book'> {
  kind: 'cards' | 'modifiers' | 'tables';
  icon: LucideIcon;
  rows: Row[];
  /** Between the name and who made it. A phone shows the first. Keep it memoised. */
  columns: RuleColumn<Row>[];
}

export function RuleTable<Row extends Rule>({
  kind,
  icon,
  rows,
  columns,
  addButton,
  onOpen,
}: RuleTableProps<Row>) {
  const { t } = useTranslation('mf-billing-rates');
  const dates = useDateFormats();
  const table = useMemo(() => {
    const all: RuleColumn<Row>[] = [
      { id: 'name', width: 180, grow: 1, cell: (row) => row.name },
      ...columns,
      { id: 'updated_by', width: 130, cell: (row) => row.updated_by },
      { id: 'created_at', width: 140, cell: (row) => dates.dateTime(row.created_at) },
    ];
    return {
      columns: all.map((column) => ({ ...column, header: t(`rates.columns.${column.id}`) })),
      compactCell: (row: Row) => <TwoLines title={row.name} detail={columns[0]?.cell(row)} />,
    };
  }, [t, dates, columns]);

  if (rows.length === 0) {
    return (
      <EmptyState
        icon={icon}
        title={t(`rates.${kind}.empty`)}
        description={t(`rates.${kind}.about`)}
        actions={addButton}
      />
    );
  }
  return (
    <DataTable<Row>
      label={t(`rates.${kind}.title`)}
      rows={rows}
      rowName={({ name }) => name}
      onOpen={onOpen}
      {...table}
    />
  );
}
