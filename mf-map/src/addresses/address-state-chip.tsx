import type { AddressState } from '@kerbside/domain/addresses/placing';
import { StatusChip, type StatusLook } from '@kerbside/ui';
import {
  CircleCheck,
  CircleDashed,
  CircleHelp,
  Clock,
  MapPinCheck,
  MapPinOff,
  MoveUpRight,
} from 'lucide-react';
import { useTranslation } from 'react-i18next';

const rough = { tone: 'late', icon: CircleDashed } as const;

const LOOKS: Record<AddressState, Omit<StatusLook, 'label'>> = {
  not_found: { tone: 'failed', icon: MapPinOff },
  ambiguous: { tone: 'failed', icon: CircleHelp },
  far: { tone: 'late', icon: MoveUpRight },
  town: rough,
  postcode: rough,
  street: rough,
  waiting: { tone: 'unassigned', icon: Clock },
  pinned: { tone: 'completed', icon: MapPinCheck },
  house: { tone: 'completed', icon: CircleCheck },
};

export function AddressStateChip({ state }: { state: AddressState }) {
  const { t } = useTranslation('mf-map');
  return <StatusChip {...LOOKS[state]} label={t(`addresses.states.${state}`)} />;
}
