import { usePermission, useProfile } from '@kerbside/platform';
import { RowMenu } from '@kerbside/ui/row-menu';
import { Crown, KeyRound, MailX, Pencil, Send, UserX, Webhook } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import type { Invitation, User } from '../generated/endpoints';

/** A row of the list: someone who has joined, or been asked to. */
export type Person = User | Invitation;
export const isInvitation = (person: Person): person is Invitation => 'delivery' in person;

const ICONS = {
  general: Pencil,
  apiKey: KeyRound,
  webhook: Webhook,
  handOver: Crown,
  revoke: UserX,
  resend: Send,
  withdraw: MailX,
};
export type PersonAction = keyof typeof ICONS;
export type OnPersonAction = (action: PersonAction, person: Person) => void;

export function PersonMenu({ person, onAction }: { person: Person; onAction: OnPersonAction }) {
  const { t } = useTranslation('mf-settings');
  const { id: ownId } = useProfile();
  const canHandOver = usePermission('organisation.hand_over');

  function offered(): PersonAction[] {
    if (isInvitation(person)) return ['resend', 'withdraw'];
    if (person.id === ownId) return ['apiKey', 'webhook'];
    if (person.role === 'owner') return [];
    return ['general', 'apiKey', 'webhook', ...(canHandOver ? (['handOver'] as const) : []), 'revoke'];
  }

  const entries = offered().map((action) => ({
    label: t(`users.actions.${action}`),
    Icon: ICONS[action],
    onChoose: () => onAction(action, person),
  }));
  return <RowMenu name={person.name} entries={entries} />;
}
