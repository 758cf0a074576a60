import { entitlementsOf } from './plans';

const now = new Date('2027-03-04T00:00Z');
const on = (plan, fields = {}) =>
  entitlementsOf({ plan, endsAt: null, vehicleCredits: null, ...fields }, now);

describe('plans', () => {
  it("give a trial Advanced's features for three vehicles", () => {
    expect(on('trial')).toMatchObject({
      features: on('advanced').features,
      limits: { vehicles: 3, jobs_per_day: null },
    });
    expect(on('pro').features).not.toContain('multi_driver_routing');
  });

  it('allow the vehicles bought, or any number where nobody is billed', () => {
    expect([on('pro', { vehicleCredits: 4 }), on('advanced')].map(({ limits }) => limits.vehicles)).toEqual([
      4,
      null,
    ]);
  });

  it.each([
    ['trial', 'trial-ended'],
    ['pro', 'churned'],
  ])("fall to Free's limits when %s ends", (plan, accountType) => {
    expect(on(plan, { endsAt: now })).toEqual({ ...on('free'), accountType });
    expect(on('free').limits).toMatchObject({ vehicles: 1, jobs_per_day: 10, users: 1 });
  });
});
