import type { InvoiceStatus } from '@kerbside/domain/pricing/price-status';
import { StatusChip, type StatusLook } from '@kerbside/ui';
import { Ban, CircleDashed, Hourglass, ReceiptText } from 'lucide-react';
import { useTranslation } from 'react-i18next';

export const STATUS_LOOKS: Record<InvoiceStatus | 'not_billable', Omit<StatusLook, 'label'>> = {
  to_be_priced: { tone: 'late', icon: CircleDashed },
  pending_invoice: { tone: 'underWay', icon: Hourglass },
  invoiced: { tone: 'completed', icon: ReceiptText },
  not_billable: { tone: 'unassigned', icon: Ban },
};

export function InvoiceStatusChip({ status }: { status: InvoiceStatus | null }) {
  const { t } = useTranslation('domain');
  const name = status ?? 'not_billable';
  return <StatusChip {...STATUS_LOOKS[name]} label={t(`choices.${name}`)} />;
}
