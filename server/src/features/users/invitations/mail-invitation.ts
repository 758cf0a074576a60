import { INVITATION_DAYS } from '@kerbside/domain/access/invitations';
import { domainText, message } from '../../../platform/messages';
import type { Task } from '../../../platform/queue/task';
import { readOrganisation } from '../../credentials/read-actor';
import { announceToMembers } from '../announce-to-members';
import { findOpenInvitation, invitationLink } from './invitation-link';

export const mailInvitation: Task<{ id: string; generation: number }> = {
  name: 'mail-invitation',
  async run(key, { services, inTenant }) {
    const [invitation, organisation] = await inTenant(
      async (tx) => [await findOpenInvitation(tx, key), await readOrganisation(tx)] as const,
    );
    if (!invitation || !organisation || invitation.delivery === 'sent') return;

    const record = (delivery: 'sent' | 'failed') =>
      inTenant(async (tx) => {
        await tx.db
          .updateTable('invitations')
          .set({ delivery })
          .where('id', '=', key.id)
          .where('generation', '=', key.generation)
          .execute();
        announceToMembers(tx, 'User');
      });
    const words = {
      inviter: invitation.invited_by,
      organisation: organisation.name,
      role: domainText(`domain:roles.${invitation.role}`),
      days: INVITATION_DAYS,
    };
    try {
      await services.mailer.send({
        to: invitation.email,
        subject: message('users.mail.subject', words),
        paragraphs: [message('users.mail.body', words)],
        action: { label: message('users.mail.action'), url: invitationLink(services, invitation) },
        footnote: message('users.mail.footnote', words),
      });
    } catch (error) {
      // Shown at once, though the queue goes on trying.
      await record('failed');
      throw error;
    }
    await record('sent');
  },
};
