import type { JudgedAnswer } from '@kerbside/domain/vehicle-checks/answers';
import { wordValue } from '@kerbside/domain/vehicle-checks/word-answers';
import { message } from '../../../platform/messages';
import { selectMembers, toUserActor } from '../../credentials/read-actor';
import { readPaperwork } from '../../documents/paperwork';
import type { Doing } from '../../driver/doing';
import { queueMessages } from '../../notifications/outbox/queue-messages';
import { audiencesOfVehicle, positionAudiencesOf } from '../../vehicles/vehicle-access';

/** Everyone who has Vehicle Check access and reaches the van. */
async function readAddresses({ tx, driver }: Doing): Promise<string[]> {
  const van = await tx.db
    .selectFrom('vehicles')
    .select(['group_ids', 'contractor_group_id'])
    .where('id', '=', driver.id)
    .executeTakeFirstOrThrow();
  const heardBy = audiencesOfVehicle(van);
  return (await selectMembers(tx.db).execute())
    .map((member) => toUserActor(member, tx.now))
    .filter(({ permissions }) => permissions.has('vehicle_checks.view'))
    .filter((member) => positionAudiencesOf(member).some((audience) => heardBy.includes(audience)))
    .map(({ email }) => email);
}

function describe({ item, value, note, photo_file_ids: { length: count } }: JudgedAnswer): string {
  const heading = [item.label, wordValue(item, value)].filter(Boolean).join(': ');
  return [heading, note, count > 0 && message('vehicleChecks.alert.photos', { count })]
    .filter(Boolean)
    .join('\n');
}

export async function queueCheckAlert(
  doing: Doing,
  { id, name, answers }: { id: string; name: string; answers: JudgedAnswer[] },
): Promise<void> {
  const { tx, driver, happenedAt } = doing;
  const failed = answers.filter(({ result }) => result === 'fail');
  const outcome = failed.length > 0 ? 'failed' : 'passed';
  const facts = {
    vehicle: driver.name,
    checklist: name,
    time: (await readPaperwork(tx, driver)).dateTime(happenedAt),
    count: failed.length,
    completed: answers.filter(({ result }) => result).length,
    total: answers.length,
  };
  const alert = {
    channel: 'email' as const,
    name: message('vehicleChecks.alert.name'),
    subject: message(`vehicleChecks.alert.${outcome}.subject`, facts),
    body: [message(`vehicleChecks.alert.${outcome}.text`, facts), ...failed.map(describe)].join('\n\n'),
    rule: 'vehicle_check',
    occasion: id,
    extras: { action: { label: message('vehicleChecks.alert.open'), url: `/#/vehicle-check?check=${id}` } },
  };
  await queueMessages(
    tx,
    (await readAddresses(doing)).map((address) => ({ ...alert, address })),
  );
}
