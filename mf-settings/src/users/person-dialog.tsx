import { useRevokeMemberMutation, useWithdrawInvitationMutation } from '../generated/endpoints';
import { ConfirmAction } from '../lists/confirm-action';
import { HandOverDialog } from './hand-over-dialog';
import { isInvitation, type Person, type PersonAction } from './person-menu';
import { UserDialog } from './user-dialog';

export interface OpenAction {
  action: Exclude<PersonAction, 'resend'>;
  person: Person;
}

/** The dialog for an entry of a person's menu. */
export function PersonDialog({ action, person, onClose }: OpenAction & { onClose(): void }) {
  const [revoke] = useRevokeMemberMutation();
  const [withdraw] = useWithdrawInvitationMutation();
  if (action === 'general' || action === 'apiKey' || action === 'webhook')
    return !isInvitation(person) && <UserDialog user={person} firstTab={action} onClose={onClose} />;

  if (action === 'handOver') return <HandOverDialog user={person} onClose={onClose} />;

  const run = { revoke, withdraw }[action];
  return (
    <ConfirmAction
      wording={`users.${action}`}
      name={person.name}
      onConfirm={() => run({ id: person.id })}
      onClose={onClose}
    />
  );
}
