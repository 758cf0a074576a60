import { availableStatuses, JOB_STATUSES, moveTo, statusGroup } from './job-status';

const at = (status) => ({ status, resume_status: null });

describe('job statuses', () => {
  it('end at an outcome, a return or a cancellation', () => {
    const final = JOB_STATUSES.filter((status) => availableStatuses(at(status)).length === 0);
    expect(final).toEqual(['completed', 'completed_partial', 'failed', 'return', 'cancelled']);
  });

  it('reach an outcome only once released', () => {
    const canFinish = JOB_STATUSES.filter((status) => availableStatuses(at(status)).includes('completed'));
    expect(canFinish).toEqual(['dispatched', 'picked_up', 'head_to_delivery']);
  });

  it('go back from a hold to where the job was before its van set off', () => {
    const held = moveTo(moveTo(at('picked_up'), 'head_to_delivery'), 'on_hold');
    expect(availableStatuses(held)).toEqual(['picked_up', 'cancelled', 'return']);
    expect(moveTo(held, 'picked_up')).toEqual(at('picked_up'));
  });

  it.each([
    ['dispatched', false, 'unassigned'],
    ['info_recv', true, 'assigned'],
    ['picked_up', true, 'under_way'],
    ['failed', false, 'failed'],
    ['on_hold', true, 'stopped'],
    ['cancelled', false, 'stopped'],
  ])('count %s (assigned: %s) as %s', (status, isAssigned, group) => {
    expect(statusGroup(status, isAssigned)).toBe(group);
  });
});
