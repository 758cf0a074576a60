import { RowMenu } from '@kerbside/ui/row-menu';
import { Pencil, Star, Trash2 } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import type { Depot } from '../generated/endpoints';

const ENTRIES = [
  { action: 'edit', Icon: Pencil },
  { action: 'makeDefault', Icon: Star },
  { action: 'delete', Icon: Trash2 },
] as const;

export type OnDepotAction = (action: (typeof ENTRIES)[number]['action'], depot: Depot) => void;

export function DepotMenu({ depot, onAction }: { depot: Depot; onAction: OnDepotAction }) {
  const { t } = useTranslation('mf-routing');
  const entries = ENTRIES.filter(({ action }) => action !== 'makeDefault' || !depot.is_default).map(
    ({ action, Icon }) => ({
      label: t(`depots.actions.${action}`),
      Icon,
      onChoose: () => onAction(action, depot),
    }),
  );
  return <RowMenu name={depot.name} entries={entries} />;
}
