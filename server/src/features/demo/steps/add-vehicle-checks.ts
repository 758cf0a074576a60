import { addDays } from '@kerbside/domain/dates/calendar-date';
import type { CheckAnswer } from '@kerbside/domain/vehicle-checks/driver-checklist';
import { driverActor } from '../../../platform/actor';
import { newId } from '../../../platform/ids';
import { saveFile } from '../../files/stored-files';
import { createChecklist } from '../../vehicle-checks/checklists/save-checklist';
import type { ChecklistInput } from '../../vehicle-checks/checklists/schemas';
import { receiveCheck } from '../../vehicle-checks/submissions/receive-check';
import { reviewChecks } from '../../vehicle-checks/submissions/review-checks';
import { makeCheckAnswers } from '../made-up/check-answers';
import { instantAt } from '../made-up/cities';
import { drawWheel } from '../made-up/pictures';
import { type DemoVan, readWorkingVans } from './add-vans';
import type { DemoContext, DemoStep } from './demo-step';

const DAYS_OF_HISTORY = 4;
/** Minutes of the day. */
const CHECKED_FROM = 6.75 * 60;
const REVIEWED_AT = 9 * 60;
const MILES_A_DAY = 70;

const shown = { type: 'pass_fail', photo: 'on_fail', note: 'on_fail' } as const;
const choices = (passing: string[], failing: string) =>
  [...passing, failing].map((label) => ({ label, fails: label === failing }));

const WALK_ROUND: ChecklistInput = {
  name: 'Daily walk-round',
  mandatory_start: true,
  items: [
    { type: 'section', label: 'Outside' },
    { ...shown, id: 'tyres', label: 'Tyres and wheels' },
    { id: 'tread', type: 'numeric', label: 'Lowest tread depth', min: 1.6, unit: 'mm' },
    { ...shown, label: 'Lights and indicators' },
    { type: 'section', label: 'In the cab' },
    { id: 'wipers', type: 'pass_fail', label: 'Wipers and washers', note: 'on_fail' },
    { type: 'pass_fail', label: 'Brakes and steering', note: 'on_fail' },
    { type: 'multiple_choice', label: 'Fuel', options: choices(['Full', 'Over half'], 'Under half') },
    { id: 'odometer', type: 'numeric', label: 'Odometer' },
    { type: 'text', label: 'Anything else?', mandatory: false },
  ],
};

/** Not mandatory, so that a visitor's own phone goes straight to its stops. */
const DEFECT_REPORT: ChecklistInput = {
  name: 'Report a defect',
  items: [
    { type: 'text', label: 'What is wrong?' },
    { ...shown, label: 'Safe to drive' },
  ],
};

type Faults = Record<string, Partial<CheckAnswer>>;

async function photographWheel({ services, owner }: DemoContext, van: DemoVan): Promise<string> {
  const file = { id: newId(), name: 'wheel.png', mime_type: 'image/png', created_by: van.id };
  await saveFile(services, { ...file, organisation_id: owner.organisation.id, purpose: 'proof' }, [
    await drawWheel(),
  ]);
  return file.id;
}

/** Each van's morning checks. An old failure has been reviewed, and one of today's waits. */
export const addVehicleChecks: DemoStep = async (context) => {
  const { at, services, owner, city, today, random } = context;
  const vans = await readWorkingVans(context);
  const first = addDays(today, -DAYS_OF_HISTORY);
  const {
    id: checklist_id,
    version_id,
    items,
  } = await at(instantAt(city, first, 0), async (tx) => {
    await createChecklist(tx, owner, DEFECT_REPORT);
    return createChecklist(tx, owner, { ...WALK_ROUND, vehicle_ids: vans.map(({ id }) => id) });
  });

  async function faultsOf(van: DemoVan, day: number): Promise<Faults> {
    if (van === vans[0] && day === 1) return { wipers: { value: 'fail', note: 'The rear blade is split' } };
    if (van !== vans[2] || day !== DAYS_OF_HISTORY) return {};
    const photo_file_ids = [await photographWheel(context, van)];
    return {
      tyres: { value: 'fail', note: 'A cut in the wall of the front left tyre', photo_file_ids },
      tread: { value: '1.4' },
    };
  }

  for (let day = 0; day <= DAYS_OF_HISTORY; day++) {
    const date = addDays(first, day);
    for (const [index, van] of vans.entries()) {
      const odometer = { value: String(31_000 + index * 8400 + day * MILES_A_DAY + random.between(0, 30)) };
      const given: Faults = { odometer, ...(await faultsOf(van, day)) };
      const answers = (await makeCheckAnswers(random, items)).map((answer) => ({
        ...answer,
        ...given[answer.item_id],
      }));
      const happenedAt = instantAt(city, date, CHECKED_FROM + random.between(0, 14));
      const doing = { driver: driverActor(owner.organisation, van), signer: services.signer, happenedAt };
      await at(happenedAt, (tx) =>
        receiveCheck({ ...doing, tx }, newId(), { checklist_id, version_id, stage: 'start', date, answers }),
      );
    }
    if (date === today) return;
    await at(instantAt(city, date, REVIEWED_AT), async (tx) => {
      await reviewChecks(tx, owner, { filter: { result: 'fail' }, note: 'A new blade is fitted.' });
      await reviewChecks(tx, owner, { filter: {} });
    });
  }
};
