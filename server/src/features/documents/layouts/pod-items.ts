import { message } from '../../../platform/messages';
import type { Block, Column } from '../../../platform/pdf/blocks';
import { present, stack } from '../../../platform/pdf/build-blocks';
import type { Paperwork } from '../paperwork';
import type { PrintedItem, PrintedJob } from '../printed-job';
import { joined } from './job-words';
import { aside, body, titled, titleGap } from './page-parts';

interface ItemColumn extends Column {
  title: string;
  isNumber?: boolean;
  isAlert?: boolean;
  read(item: PrintedItem): string | number | null | undefined;
  details?(item: PrintedItem): string;
}

/** The items, in those columns that any of them fills. */
export function podItems(paper: Paperwork, { items, type }: PrintedJob): Block | undefined {
  const nameOf = (field: Exclude<keyof PrintedItem, 'id'>) => paper.nameOf(`items.${field}`, type);
  const named = (field: Exclude<keyof PrintedItem, 'id'>, value?: string | null) =>
    value && `${nameOf(field)} ${value}`;
  const counted = { width: 52, isNumber: true };

  const all: ItemColumn[] = [
    { title: nameOf('sku'), share: 1, read: (item) => item.sku },
    {
      title: nameOf('description'),
      share: 3,
      read: (item) => item.description,
      details: (item) =>
        joined([
          named('purchase_order_number', item.purchase_order_number),
          named('batch_number', item.batch_number),
          named('expiry_date', item.expiry_date && paper.date(item.expiry_date)),
          named('serial_numbers', item.serial_numbers?.join(', ')),
          item.comments,
        ]),
    },
    {
      ...counted,
      title: nameOf('quantity'),
      read: ({ quantity, unit_of_measure }) =>
        typeof quantity === 'number' ? joined([String(quantity), unit_of_measure], ' ') : null,
    },
    { ...counted, title: message('documents.pod.accepted'), read: (item) => item.actual_quantity },
    {
      ...counted,
      title: message('documents.pod.rejected'),
      isAlert: true,
      read: (item) => item.reject_quantity || null,
    },
    { title: nameOf('reject_reason'), share: 1.4, isAlert: true, read: (item) => item.reject_reason },
  ];
  const textOf = ({ read }: ItemColumn, item: PrintedItem) => String(read(item) ?? '');
  const columns = all.filter((column) =>
    items.some((item) => textOf(column, item) || column.details?.(item)),
  );
  if (columns.length === 0) return undefined;

  const alignOf = ({ isNumber }: ItemColumn) => (isNumber ? 'right' : 'left');
  return titled(message('documents.items'), titleGap, {
    type: 'table',
    columns: columns.map(({ width, share }) => ({ width, share })),
    head: columns.map((column) => aside(column.title, { bold: true, align: alignOf(column) })),
    rows: items.map((item) =>
      columns.map((column) =>
        stack([
          body(textOf(column, item), { align: alignOf(column), color: column.isAlert ? 'alert' : 'ink' }),
          ...present([column.details?.(item)]).map((details) => aside(details)),
        ]),
      ),
    ),
  });
}
