import type { DriverDay } from '@kerbside/domain/driver/driver-day';
import { checkValue } from '@kerbside/domain/driver/short-code';
import { act, screen, waitFor, within } from '@testing-library/react';
import {
  makeChecklist,
  makeDay,
  makeHandOver,
  makeItem,
  makeStop,
  pickUpAt,
  podOf,
} from './testing/make-day';
import { announceChange, reopenPhone, showApp, startPhone } from './testing/start-phone';

const region = (name: string) => screen.findByRole('region', { name });
const rowsOf = async (name: string) =>
  [...(await region(name)).querySelectorAll('li')].map((row) => row.textContent);

async function open(day: DriverDay, hash = '') {
  const { server, phone } = await startPhone(day);
  location.hash = hash;
  const user = showApp(phone);
  const tap = async (text: string) => user.click(await screen.findByText(text));
  async function sent() {
    await act(phone.sync);
    return server.received.map(({ kind, payload }) => ({ kind, ...payload }));
  }
  return { server, phone, user, tap, sent };
}

describe('vehicle checks', () => {
  const day = { ...makeDay([makeStop(1)]), checklists: [makeChecklist()] };

  test('one that was begun outlives a reload and an edit by the office, and comes before the stops', async () => {
    const { server, phone, tap } = await open(day);
    await tap('Fail');
    await tap('Submit check');
    expect(screen.getByText('Add a note.')).toBeVisible();
    expect(screen.queryByText('1 Mill Lane')).toBeNull();

    server.day = { ...day, checklists: [makeChecklist({ version_id: 'version-2', items: [] })] };
    await act(phone.sync);
    server.faults.all = 'unreachable';
    const reopened = await reopenPhone();
    const user = showApp(reopened);
    await user.type(await screen.findByLabelText('Note'), 'Cut');
    await user.click(screen.getByText('Submit check'));
    expect(await screen.findByText('1 Mill Lane')).toBeVisible();

    Object.assign(server, { faults: {}, flag: 'incomplete' });
    await act(reopened.sync);
    expect(server.received).toMatchObject([
      {
        payload: {
          version_id: 'version-1',
          stage: 'start',
          answers: [{ value: 'fail', note: 'Cut' }, { value: '' }],
        },
      },
    ]);
    expect(await screen.findByText('Walk-round was not accepted. Please do it again.')).toBeVisible();
    expect(screen.queryByText('1 Mill Lane')).toBeNull();
  });

  test('the day cannot be ended before its end check', async () => {
    const { server, tap } = await open({ ...day, stops: [] }, '#/end');
    server.faults.all = 'unreachable';
    expect(screen.queryByText('End my day')).toBeNull();
    await tap('First: Walk-round');
    await tap('Pass');
    await tap('Submit check');
    await tap('End my day');
    expect(await screen.findByText(/You ended your day/)).toBeVisible();
  });

  test('an end check that midnight and a reload interrupt is kept, and is for the day that it began on', async () => {
    const { server, phone, tap } = await open({ ...day, stops: [] }, '#/end-check/checklist-1');
    await tap('Pass');
    server.day = { ...server.day, date: '2099-03-03' };
    await act(phone.sync);
    const reopened = await reopenPhone();
    await showApp(reopened).click(await screen.findByText('Submit check'));
    await waitFor(() => expect(server.received).toMatchObject([{ payload: { date: day.date } }]));
  });

  test("yesterday's abandoned answers are not today's", async () => {
    const { phone } = await startPhone(day);
    const answers = [{ item_id: 'tyres', value: 'pass', note: '', photo_file_ids: [] }];
    const left = { checklist: makeChecklist(), date: '2099-03-01', changedAt: 0, answers, photos: {} };
    await phone.database.put('drafts', left, ['checklist-1', 'start']);
    await showApp(phone).click(await screen.findByText('Submit check'));
    expect(await screen.findByRole('alert')).toBeVisible();
    expect(await phone.database.getAll('actions')).toEqual([]);
  });

  test('one done on a phone that still holds yesterday is a start check', async () => {
    const checklists = [makeChecklist({ done: [{ stage: 'start', at: '2020-03-02T06:00:00.000Z' }] })];
    const { tap, sent } = await open({ ...day, date: '2020-03-02', checklists }, '#/check/checklist-1');
    await tap('Pass');
    await tap('Submit check');
    await waitFor(async () => expect(await sent()).toMatchObject([{ stage: 'start' }]));
  });

  test('a day that was ended after midnight asks for its end check again in the evening', async () => {
    const at = '2099-03-02T00:10:00.000Z';
    const stops = [makeStop(1, { status: 'completed', pod_at: '2099-03-02T15:00:00.000Z' })];
    const checklists = [makeChecklist({ done: [{ stage: 'end', at }] })];
    await open({ ...day, shift: { ...day.shift, ended_at: at }, stops, checklists }, '#/end');
    expect(await screen.findByText('First: Walk-round')).toBeVisible();
  });

  test('one that becomes due leaves a pick-up to be finished', async () => {
    await open({ ...day, stops: [makeStop(1, pickUpAt('2 Depot Road'))] }, '#/fail-pick-up/job-1');
    expect(await screen.findByText(/DO-1/)).toBeVisible();
    expect(screen.queryByText('Submit check')).toBeNull();
  });
});

describe('checking in', () => {
  const day = makeDay([makeStop(1)]);
  day.shift.code_check = checkValue('048213');

  test('hides the stops until the code is right, needs no signal, and is asked again if the server disagrees', async () => {
    const { server, phone, user } = await open(day);
    server.faults.all = 'unreachable';
    await user.type(screen.getByLabelText('Check-in code'), '048214{Enter}');
    expect(screen.getByText(/That is not the code/)).toBeVisible();
    expect(screen.queryByText('1 Mill Lane')).toBeNull();

    await user.type(screen.getByLabelText('Check-in code'), '048 213{Enter}');
    expect(await screen.findByText('1 Mill Lane')).toBeVisible();

    Object.assign(server, { faults: {}, flag: 'wrong_code' });
    await act(phone.sync);
    expect(screen.getByText(/check-in code was not accepted/)).toBeVisible();
    expect(screen.queryByText('1 Mill Lane')).toBeNull();
  });

  test("is done by the depot's link", async () => {
    const { sent } = await open(day, '#/check-in/048213');
    await screen.findByText('1 Mill Lane');
    expect(await sent()).toEqual([{ kind: 'check_in', code: '048213' }]);
  });
});

describe('loading', () => {
  const day = makeDay([
    makeStop(1, { do_number: '#00/7 A', parcels: { count: 2, loaded: [] } }),
    makeStop(2),
  ]);

  test('hears a keyboard scanner with no field in focus, and warns of the wrong van', async () => {
    const { server, user, sent } = await open(day, '#/load');
    await user.keyboard('#00/7 A~2{Enter}');
    expect(await screen.findByText(/parcel 2 of 2, for stop 1/)).toBeVisible();
    await user.keyboard('#00/7 a~2{Enter}');
    expect(await screen.findByText('Already on the van')).toBeVisible();

    server.owner = { do_number: 'DO-9', date: day.date, status: 'dispatched', vehicle_name: 'Van 2' };
    await user.keyboard('DO-9{Enter}');
    expect(await screen.findByText(/It goes on Van 2/)).toBeVisible();
    expect(await sent()).toEqual([{ kind: 'load', parcel: 2 }]);

    server.faults.all = 'unreachable';
    await user.keyboard('DO-8{Enter}');
    expect(screen.getByRole('alert')).toHaveTextContent('Wrong van: do not load itDO-8 is not on your list.');
    expect(screen.getByText('Leave with 2 not scanned')).toBeVisible();
  });

  test('a refused camera is explained, and typing still works', async () => {
    const getUserMedia = () => Promise.reject(new DOMException('No', 'NotAllowedError'));
    Object.assign(navigator, { mediaDevices: { getUserMedia } });
    const { user, tap } = await open(day, '#/load');
    await tap('Scan');
    expect(await screen.findByText(/The camera is blocked/)).toBeVisible();
    await user.type(screen.getByLabelText('Type a label'), 'DO-2{Enter}');
    expect(await rowsOf('On the van')).toEqual([expect.stringContaining('DO-2')]);
  });
});

test("the office's changes are pointed out, through a reload, until they are seen; the driver's own are not", async () => {
  const stops = [1, 2, 3, 4].map((number) => makeStop(number));
  const { server, phone } = await open(makeDay(stops));
  await act(() => phone.record({ kind: 'fail', job_id: 'job-4', payload: { reason: 'Closed' } }));
  await act(phone.sync);
  expect(screen.queryByText('Changed by the office')).toBeNull();

  const changed = makeStop(1, {
    address: '9 New Road',
    details: { door: '77' },
    live_eta: '2099-03-02T09:05:00Z',
  });
  server.day = { ...server.day, stops: [makeStop(2), changed, makeStop(4), makeStop(5)] };
  announceChange();
  await screen.findByText('Changed by the office');

  const user = showApp(await reopenPhone());
  await user.click(screen.getByText('Show 2 more'));
  expect(
    [...screen.getByLabelText('Changed by the office').children].map((line) => line.textContent),
  ).toEqual([
    'DO-3 is off your list',
    'DO-1: Address, Door',
    'DO-4 is open again',
    'The stops are in a new order',
    'DO-5 is new',
  ]);
  expect((await rowsOf('Later'))[0]).toMatch(/9 New RoadChanged.*ETA 10:05/);
  await user.click(screen.getByText('Got it'));
  await waitFor(() => expect(screen.queryByText('Changed by the office')).toBeNull());
});

test('pick-ups and hand-overs take their places in the route, and a failed pick-up gets out of the way', async () => {
  const stops = [makeStop(1), makeStop(2, pickUpAt('Old Mill', 1)), makeStop(3, pickUpAt('The Yard'))];
  const hand_overs = [makeHandOver([makeStop(1)]), makeHandOver([], { id: 'later', sequence: 3 })];
  const { tap, sent } = await open({ ...makeDay(stops), hand_overs });
  expect(await region('Next stop')).toHaveTextContent('Take over from Van 2');
  expect(await rowsOf('Later')).toEqual(
    ['Old Mill', '1 Mill', '2 Mill', 'Take over', 'The Yard', '3 Mill'].map((text) =>
      expect.stringContaining(text),
    ),
  );

  for (const text of ['Open hand-over', 'Confirm hand-over', 'Head to the pick-up', 'Could not pick up'])
    await tap(text);
  await tap(makeDay([]).failure_reasons.Collection[0] ?? '');
  await tap('Mark as failed');
  expect(await region('Next stop')).toHaveTextContent('1 Mill Lane');

  for (const text of ['Old Mill', 'Pick up now', 'Confirm pick-up']) await tap(text);
  expect((await rowsOf('Later'))[0]).toContain('2 Mill Lane');
  expect(await sent()).toMatchObject([
    { kind: 'hand_over', hand_over_id: 'hand-over-1' },
    ...['head_to', 'fail', 'complete'].map((step) => ({ kind: 'pick_up', step })),
  ]);
});

describe('at the door', () => {
  const stop = makeStop(1, {
    payment_amount: '30',
    pin_check: checkValue('123456'),
    items: [makeItem(1, { description: 'Tea', quantity: '5' })],
  });
  const asks = {
    scan: 'required',
    serial_numbers: 'required',
    temperature: 'required',
    rating: 'required',
  } as const;
  const pod = podOf({ ...asks, arrival: 'required', signature: 'off', signature_or_photo: false, pin: true });

  test('each mandatory step is asked for in turn, and undo gives back the money and the form', async () => {
    const { user, tap, sent } = await open({ ...makeDay([stop]), pod });
    async function refusal(text: string) {
      await tap('Confirm delivery');
      expect(screen.getByText(new RegExp(text))).toBeVisible();
    }
    const type = (label: string, text: string) => user.type(screen.getByLabelText(label), text);
    for (const text of ['Head to this stop', 'I have arrived', 'Reject']) await tap(text);
    await user.click(screen.getByLabelText('One more'));
    await refusal('Give a reason for each');
    await user.selectOptions(screen.getByLabelText('Why it was rejected'), 'Damaged');
    await refusal('Scan every parcel');
    await type('Type a label', 'DO-2{Enter}');
    expect(screen.getByText('DO-2 is not for this stop.')).toBeVisible();
    await type('Type a label', 'DO-1{Enter}');
    await refusal('Add a serial number');
    await type('Serial number', 'SN-1');
    await type('Handover PIN', '123465');
    await refusal('That is not the PIN');
    await type('Handover PIN', '{Backspace}{Backspace}56');
    await refusal('Enter the temperature');
    await tap('Below zero');
    await type('Temperature, °C', '18');
    await refusal('Ask for both ratings');
    for (const stars of screen.getAllByLabelText('4 stars')) await user.click(stars);
    await tap('Confirm delivery');

    await tap('End of day');
    expect(await screen.findByRole('group', { name: 'Cash to hand in' })).toHaveTextContent('CHF 30.00');
    expect(await rowsOf('Parcels to hand back')).toEqual([expect.stringContaining('2 × Tea')]);
    expect((await sent())[2]).toMatchObject({
      kind: 'complete',
      pin: '123456',
      temperature: '-18',
      driver_rating: 4,
      is_scanned: true,
      items: [{ quantity: '5', reject_quantity: '2', reject_reason: 'Damaged', serial_numbers: ['SN-1'] }],
    });

    location.hash = '#/stop/job-1';
    for (const text of ['Undo', 'Complete now']) await tap(text);
    expect(await screen.findByLabelText('Temperature, °C')).toHaveValue('-18');
    location.hash = '#/end';
    expect(await screen.findByRole('group', { name: 'Cash to hand in' })).toHaveTextContent('CHF 0.00');
  });

  test('undo is on offer for five minutes', async () => {
    const { phone } = await open(makeDay([makeStop(1)]));
    await act(() => phone.record({ kind: 'fail', job_id: 'job-1', payload: { reason: 'Closed' } }));
    expect(screen.getByText('Undo')).toBeVisible();
    jest.spyOn(Date, 'now').mockReturnValue(Date.now() + 5 * 60_000);
    showApp(await reopenPhone());
    expect(screen.queryByText('Undo')).toBeNull();
  });

  test('a photo too large to open is refused before it is decoded', async () => {
    const { user } = await open(makeDay([makeStop(1)]), '#/fail/job-1');
    const huge = new File([], 'huge.jpg', { type: 'image/jpeg' });
    await user.upload(
      await screen.findByLabelText('Take photo'),
      Object.defineProperty(huge, 'size', { value: 60e6 }),
    );
    expect(await screen.findByText(/over 50 MB/)).toBeVisible();
  });
});

test('the end of the day lists the cash and all that is still on the van', async () => {
  const stops = [
    makeStop(1, { status: 'completed' }),
    makeStop(2, { status: 'failed', parcels: { count: 3, loaded: [] } }),
    makeStop(3, { status: 'completed', type: 'Collection' }),
    makeStop(4, { status: 'failed', type: 'Collection' }),
    makeStop(5),
    makeStop(6, pickUpAt('Old Mill')),
  ];
  const paid = (amount: string, method: 'cash' | 'card') => ({
    action_id: null,
    do_number: 'DO-1',
    amount,
    method,
  });
  const { tap, sent } = await open(
    {
      ...makeDay(stops),
      strays: [{ job_id: 'job-7', do_number: 'DO-7', parcel_count: 1 }],
      payments: [paid('0.1', 'cash'), paid('20.2', 'cash'), paid('45', 'card')],
      cash_handed_in: '5',
    },
    '#/end',
  );
  const cash = screen.getByRole('group', { name: 'Cash to hand in' });
  expect(within(cash).getByText('CHF 15.30')).toBeVisible();
  expect(await rowsOf('Parcels to hand back')).toEqual([
    'DO-2Not delivered3 parcels',
    'DO-3Collected1 parcel',
    'DO-5Not attempted1 parcel',
    'DO-7Taken off your list1 parcel',
  ]);
  await tap('End my day');
  expect(await screen.findByText(/You ended your day/)).toBeVisible();
  expect(await sent()).toEqual([{ kind: 'end_day', date: '2099-03-02' }]);
});
