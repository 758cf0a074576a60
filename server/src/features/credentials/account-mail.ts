import type { TaskName } from '../../platform/queue/task';
import type { LinkPurpose } from './account-tokens';

export type Notice =
  'password_changed' | 'email_changed' | 'mfa_on' | 'mfa_off' | 'recovery_code_used' | 'google_connected';

/** A link's token is made as it is sent, so the queue holds no secret. With no `userId`, it is for whoever has the address. */
export type AccountMail = { to: string } & ({ link: LinkPurpose; userId?: string } | { notice: Notice });

export const accountMailTask: TaskName<AccountMail> = { name: 'send-account-mail' };
