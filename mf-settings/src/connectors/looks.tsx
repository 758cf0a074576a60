import type { RecordKind, RecordState, ServiceName } from '@kerbside/domain/connectors/connector';
import { Box, color, radius, StatusChip, type StatusLook } from '@kerbside/ui';
import type { TFunction } from 'i18next';
import {
  Ban,
  BookOpenText,
  Check,
  CircleAlert,
  Clock,
  Hourglass,
  RotateCw,
  ShoppingBag,
  Store,
  Unplug,
} from 'lucide-react';
import { useTranslation } from 'react-i18next';
import type { Connection } from '../generated/endpoints';

type Look = Omit<StatusLook, 'label'>;

const ICONS = { quickbooks: BookOpenText, shopify: ShoppingBag, woocommerce: Store };

const CONNECTION_LOOKS: Record<Connection['status'], Look> = {
  working: { tone: 'completed', icon: Check },
  failing: { tone: 'late', icon: RotateCw },
  expired: { tone: 'failed', icon: Unplug },
};

export const RECORD_LOOKS: Record<RecordState, Look> = {
  problem: { tone: 'failed', icon: CircleAlert },
  waiting: { tone: 'late', icon: Hourglass },
  done: { tone: 'completed', icon: Check },
  skipped: { tone: 'unassigned', icon: Ban },
  pending: { tone: 'assigned', icon: Clock },
};

export const isBooks = (service: ServiceName) => service === 'quickbooks';

export const recordLook = (t: TFunction, kind: RecordKind, state: RecordState): StatusLook => ({
  ...RECORD_LOOKS[state],
  label: t(`connectors.records.states.${kind === 'invoice' && state === 'done' ? 'sent' : state}`),
});

export function ConnectionChip({ status }: Pick<Connection, 'status'>) {
  const { t } = useTranslation('mf-settings');
  return <StatusChip {...CONNECTION_LOOKS[status]} label={t(`connectors.statuses.${status}`)} />;
}

const badge = {
  display: 'grid',
  placeItems: 'center',
  flex: 'none',
  width: 40,
  height: 40,
  borderRadius: radius.control,
  color: color.accent,
  bgcolor: color.selected,
} as const;

export function ServiceIcon({ service }: { service: ServiceName }) {
  const Icon = ICONS[service];
  return (
    <Box sx={badge}>
      <Icon aria-hidden size={20} />
    </Box>
  );
}
