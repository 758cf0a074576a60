import type { CheckAnswer, DriverChecklist } from '@kerbside/domain/vehicle-checks/driver-checklist';
import { expect } from 'vitest';
import type { ApiClient } from '../../../testing/api-client';
import type { newPhone } from '../../driver/testing/test-phone';

type Phone = Awaited<ReturnType<typeof newPhone>>;
/** By the item's id. Text stands for a value alone. */
export type Answers = Record<string, string | Partial<CheckAnswer>>;

export const ITEMS = [
  { id: 'outside', type: 'section', label: 'Outside' },
  { id: 'tyres', type: 'pass_fail', label: 'Tyres', note: 'on_fail' },
  { id: 'tread', type: 'numeric', label: 'Tread', min: 1.6, unit: 'mm' },
  { id: 'more', type: 'text', label: 'Anything else?', mandatory: false },
];
export const PASSING: Answers = { tyres: 'pass', tread: '4' };
export const FAILING: Answers = { tyres: { value: 'fail', note: '=A cut <b>' }, tread: '1,2' };

export async function addChecklist(api: ApiClient, fields: object = {}) {
  const { status, body } = await api.post('/vehicle_checklists', {
    data: { name: 'Daily', items: ITEMS, ...fields },
  });
  expect(status, JSON.stringify(body)).toBe(201);
  return body.data;
}

/** What the phone holds now, and the action of filling in one of its checklists, which may be sent much later. */
export async function readPhone(phone: Phone) {
  const { date, checklists }: { date: string; checklists: DriverChecklist[] } = (
    await phone.api.get('/driver/day')
  ).body.data;
  function fillIn(answers: Answers, { stage = 'start', name = checklists[0]?.name } = {}) {
    const { id, version_id } =
      checklists.find((listed) => listed.name === name) ?? expect.unreachable(`No ${name}`);
    return phone.action('vehicle_check', null, {
      ...{ checklist_id: id, version_id, stage, date },
      answers: Object.entries(answers).map(([item_id, answer]) => ({
        item_id,
        ...(typeof answer === 'string' ? { value: answer } : answer),
      })),
    });
  }
  return { date, checklists, fillIn };
}

/** Answers with the check's id. */
export async function submitCheck(
  phone: Phone,
  answers: Answers,
  options?: { stage?: string; name?: string },
) {
  const action = (await readPhone(phone)).fillIn(answers, options);
  expect(await phone.send([action])).toEqual(['applied']);
  return action.id;
}
