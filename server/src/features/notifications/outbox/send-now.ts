import type { Organisation } from '../../../platform/actor';
import { addSeconds } from '../../../platform/clock';
import { insertRows } from '../../../platform/database/insert-rows';
import type { Services } from '../../../platform/services';
import { announceToMembers } from '../../users/announce-to-members';
import { deliver } from './deliver';
import { type Draft, toRow } from './queue-messages';

const OWN_TURN_SECONDS = 600;

/**
 * For a message that someone is waiting on: it is tried once, ahead of the queue. `secretBody` is sent in place of the
 * body that the log keeps. Answers the message's id.
 */
export async function sendNow(
  services: Services,
  organisation: Organisation,
  draft: Draft,
  secretBody?: string,
): Promise<string> {
  const message = await services.inTenant(organisation.id, async (tx) => {
    // Kept from the workers; if this process dies first, they drop it.
    const end = addSeconds(tx.now, OWN_TURN_SECONDS);
    const row = toRow({ ...draft, send_at: end, expires_at: end }, tx.now);
    await insertRows(tx, 'messages', [row]);
    return tx.db.selectFrom('messages').selectAll().where('id', '=', row.id).executeTakeFirstOrThrow();
  });
  if (message.status === 'queued')
    await deliver(
      services,
      organisation,
      { ...message, body: secretBody ?? message.body },
      { mayWait: false },
    );
  await services.inTenant(organisation.id, async (tx) => announceToMembers(tx, 'Message'));
  return message.id;
}
