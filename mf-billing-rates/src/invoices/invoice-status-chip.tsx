import { StatusChip, type StatusLook } from '@kerbside/ui';
import { Ban, CircleCheck, Clock, PencilLine, Send } from 'lucide-react';
import type { InvoiceSummary } from '../generated/endpoints';
import { useInvoiceWords } from './use-invoice-words';

export const STATUS_LOOKS = {
  draft: { tone: 'unassigned', icon: PencilLine },
  issued: { tone: 'underWay', icon: Send },
  overdue: { tone: 'late', icon: Clock },
  paid: { tone: 'completed', icon: CircleCheck },
  void: { tone: 'failed', icon: Ban },
} as const satisfies Record<string, Omit<StatusLook, 'label'>>;

export function InvoiceStatusChip({ status, is_overdue }: Pick<InvoiceSummary, 'status' | 'is_overdue'>) {
  const { term } = useInvoiceWords();
  const shown = is_overdue ? 'overdue' : status;
  return <StatusChip {...STATUS_LOOKS[shown]} label={term(`statuses.${shown}`)} />;
}
