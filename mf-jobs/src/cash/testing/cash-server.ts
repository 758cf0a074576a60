import { HttpResponse, http } from 'msw';
import type { CashEntry, CashJob, CashStatement, CashUp } from '../../generated/endpoints';

export const CASH_DATE = '2026-03-04';

const NOTHING = { due: 0, failed: 0, open: 0, cash: 0, card: 0, door_difference: 0 };
const FIGURES = {
  ...NOTHING,
  due: 200,
  failed: 50,
  cash: 100,
  card: 45,
  door_difference: -5,
  handed_in: 90,
  desk_difference: -10,
};
const VAN = { vehicle_id: 'van-1', vehicle_name: 'Van 1' };
const CASH_UP: CashUp = { drivers: [{ ...VAN, jobs: 3, ...FIGURES }], total: FIGURES };

const job = (number: number, fields: Partial<CashJob>): CashJob => ({
  ...NOTHING,
  job_id: `job-${number}`,
  do_number: `DO-${number}`,
  recipient: 'Ada Example',
  status: 'completed',
  has_moved: false,
  ...fields,
});
const JOBS = [
  job(1, { due: 100, cash: 100 }),
  job(2, { due: 50, card: 45, door_difference: -5 }),
  job(3, { due: 50, failed: 50, status: 'failed' }),
];

const entry = (number: number, amount: number, fields: Partial<CashEntry>): CashEntry => ({
  ...VAN,
  id: `entry-${number}`,
  kind: 'collection',
  date: CASH_DATE,
  job_id: null,
  do_number: null,
  method: 'cash',
  amount,
  notes: null,
  reverses_id: null,
  is_voided: false,
  recorded_by: 'Sam Sample',
  created_at: `${CASH_DATE}T1${number}:00:00.000Z`,
  ...fields,
});
const ENTRIES = [
  entry(5, 90, { notes: 'Envelope 7' }),
  entry(4, -900, { reverses_id: 'entry-3', notes: 'Typed wrongly' }),
  entry(3, 900, { is_voided: true }),
  entry(2, 45, { kind: 'payment', method: 'card', job_id: 'job-2', do_number: 'DO-2', recorded_by: 'Van 1' }),
  entry(1, 100, { kind: 'payment', job_id: 'job-1', do_number: 'DO-1', recorded_by: 'Van 1' }),
];

const STATEMENT: CashStatement = {
  group_name: 'Acme',
  lines: JOBS.slice(0, 2).map((line) => ({ ...line, date: CASH_DATE, difference: line.door_difference })),
  total: { due: 150, cash: 100, card: 45, taken: 145, difference: -5 },
};

const OUTSTANDING = {
  amount: 35,
  drivers: 1,
  days: [
    { date: '2027-02-26', amount: 25 },
    { date: CASH_DATE, amount: 10 },
  ],
};

const answer = (path: string, data: unknown, total_count?: number) =>
  http.get(`/api/v2${path}`, () => HttpResponse.json({ data, total_count }));

/** One driver's day behind the routes that the cash screens call. `sent` holds each write's path and `data`. */
export function cashServer({ isEmpty = false } = {}) {
  const sent: [string, unknown][] = [];
  const entries = isEmpty ? [] : ENTRIES;
  const handlers = [
    answer('/groups/autocomplete', [{ id: 'acme', name: 'Acme' }]),
    answer('/contractor_groups/autocomplete', []),
    answer('/vehicles/autocomplete', [{ id: 'van-1', name: 'Van 1' }]),
    answer('/cod/cash_up', isEmpty ? { ...CASH_UP, drivers: [] } : CASH_UP),
    answer('/cod/outstanding', OUTSTANDING),
    answer('/cod/cash_up/jobs', JOBS),
    answer('/cod/entries', entries, entries.length),
    answer('/cod/statement', isEmpty ? { ...STATEMENT, lines: [] } : STATEMENT),
    http.post('/api/v2/cod/*', async ({ request }) => {
      const { data } = (await request.json()) as { data: { amount?: string } };
      sent.push([new URL(request.url).pathname.replace('/api/v2/cod/', ''), data]);
      return HttpResponse.json({ data: entry(6, Number(data.amount ?? -90), {}) }, { status: 201 });
    }),
  ];
  return { handlers, sent };
}
