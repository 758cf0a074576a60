import { eventsOf, stillHolds } from './job-notices';
import { countSegments } from './sms-segments';

describe('SMS segments', () => {
  it.each([
    ['', 0],
    ['a'.repeat(160), 1],
    ['a'.repeat(161), 2],
    ['a'.repeat(306), 2],
    ['a'.repeat(307), 3],
    ['€'.repeat(80), 1],
    ['€'.repeat(81), 2],
    [`${'a'.repeat(152)}€${'a'.repeat(152)}`, 3],
    ['中'.repeat(70), 1],
    ['中'.repeat(71), 2],
    ['中'.repeat(135), 3],
    ['😀'.repeat(35), 1],
    ['😀'.repeat(67), 3],
  ])('case %#', (text, segments) => expect(countSegments(text).segments).toBe(segments));

  it('names what forces UCS-2, and counts the room left', () => {
    expect(countSegments('Ça coûte `5` – ç\t’').outsideGsm).toEqual(['û', '`', '–', 'ç', '\t', '’']);
    expect(countSegments('Ç@£_\n[é]')).toMatchObject({ encoding: 'gsm7', units: 10, room: 150 });
    expect(countSegments('€ç')).toMatchObject({ encoding: 'ucs2', units: 2, room: 68 });
  });
});

describe('events of a job', () => {
  const entry = {
    status: 'dispatched',
    vehicle_id: null,
    changed_fields: [] as string[],
    attempt: 1,
  } as const;

  it('call a reattempt and a new date a rescheduling, and a job dispatched only once it has a driver', () => {
    expect(eventsOf({ ...entry, event: 'created' })).toEqual(['created']);
    expect(eventsOf({ ...entry, event: 'created', attempt: 2 })).toEqual(['rescheduled']);
    expect(eventsOf({ ...entry, event: 'updated', changed_fields: ['date'] })).toEqual(['rescheduled']);
    expect(eventsOf({ ...entry, event: 'updated', changed_fields: ['address'] })).toEqual([]);
    expect(eventsOf({ ...entry, event: 'status_changed' })).toEqual([]);
    expect(eventsOf({ ...entry, event: 'assigned', vehicle_id: 'van' })).toEqual(['assigned', 'dispatched']);
    expect(eventsOf({ ...entry, event: 'assigned', vehicle_id: 'van', status: 'info_recv' })).toEqual([
      'assigned',
    ]);
  });

  it('stop holding when the job has moved on, back or away', () => {
    const date = '2027-03-04';
    const job = {
      status: 'dispatched',
      date,
      vehicle_id: 'van',
      pick_up_stage: null,
      deleted_at: null,
    } as const;
    expect(stillHolds('reminder', date, job, date)).toBe(true);
    expect(stillHolds('reminder', '2027-03-05', job, date)).toBe(false);
    expect(stillHolds('reminder', date, { ...job, status: 'on_hold' }, date)).toBe(false);
    expect(stillHolds('created', date, job, '2027-03-05')).toBe(false);
    expect(stillHolds('assigned', date, { ...job, vehicle_id: null }, date)).toBe(false);
    expect(stillHolds('head_to_delivery', date, { ...job, status: 'completed' }, date)).toBe(false);
    expect(stillHolds('completed', date, job, date)).toBe(false);
    expect(stillHolds('completed', date, { ...job, status: 'completed' }, '2027-03-09')).toBe(true);
    expect(
      stillHolds('completed', date, { ...job, status: 'completed', deleted_at: new Date(0) }, date),
    ).toBe(false);
  });
});
