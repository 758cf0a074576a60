import { makeProfile, renderScreen } from '@kerbside/platform/testing';
import { fireEvent, screen, waitFor } from '@testing-library/react';
import { DAY } from '../testing/make-plan';
import { planHandlers } from '../testing/mock-plans';
import { NewPlanDialog } from './new-plan-dialog';

function openForm(
  kind: 'single' | 'fleet',
  { survey = {}, jobIds = undefined as string[] | undefined, profile = makeProfile() } = {},
) {
  const writes: object[] = [];
  const dialog = <NewPlanDialog kind={kind} date={DAY} jobIds={jobIds} onClose={() => {}} />;
  const page = renderScreen(dialog, { profile, handlers: planHandlers([], { survey, writes }) });
  return {
    ...page,
    writes,
    press: async (name: string) => page.user.click(await screen.findByText(name, { selector: 'button' })),
  };
}

const fill = (label: string, value: string) =>
  fireEvent.change(screen.getByLabelText(label), { target: { value } });

describe('the form of a new plan', () => {
  it("checks a route by the specification's rules, and fills it in from its driver", async () => {
    const { user, press, writes } = openForm('single');
    await screen.findByLabelText('Driver');
    fill('Time window start', '19:00');
    fill('Service time (minutes)', '2.5');
    await press('Plan route');
    for (const message of [
      'Pick a driver before creating a route.',
      'Route name cannot be blank.',
      'Route time window start cannot be greater than end.',
      'All service time values must be valid integers.',
    ])
      expect(await screen.findByText(message)).toBeVisible();

    await user.selectOptions(screen.getByLabelText('Driver'), 'Van 2');
    fill('Service time (minutes)', '3');
    await press('Plan route');
    await waitFor(() => expect(writes).toHaveLength(1));
    expect(writes[0]).toMatchObject({
      name: 'Van 2',
      settings: { service_minutes: 3 },
      routes: [
        { vehicle_id: 'van-2', start: { depot_id: 'main-depot' }, work_from: '06:30', capacity_kg: 600 },
      ],
    });
  });

  it.each([
    [{ job_count: 101 }, 'Exceeded Limit - Exceeded the maximum number of 100 jobs.'],
    [{ unassigned_count: 1 }, 'Please assign jobs to driver first.'],
    [{ unassigned_count: 0, vehicle_ids: ['van-1', 'van-2'] }, /More than one driver detected/],
  ])('refuses a selection of %j for one driver', async (survey, message) => {
    openForm('single', { survey, jobIds: ['job-1'] });
    expect(await screen.findByText(message)).toBeVisible();
    expect(screen.getByText('Plan route')).toBeDisabled();
  });

  it('goes ahead despite an objection only with the values that were objected to', async () => {
    const { user, press, writes, router } = openForm('fleet');
    await press('Plan routes');
    expect(await screen.findByText('Over vehicle capacity by 440 kg.')).toBeVisible();
    await user.click(screen.getByLabelText(/^Van 3/));
    await press('Plan routes');
    await press('Plan anyway');

    await waitFor(() => expect(router.state.location.pathname).toBe(`/vrp/${DAY}/new-plan`));
    expect(writes).toMatchObject([
      { force: false },
      { force: false },
      { force: true, routes: [{ vehicle_id: 'van-1' }, { vehicle_id: 'van-2' }] },
    ]);
  });

  it('explains the plan that a fleet needs', async () => {
    openForm('fleet', { profile: makeProfile({ plan: 'pro' }) });
    expect(await screen.findByText(/needs the Advanced plan/)).toBeVisible();
  });
});
