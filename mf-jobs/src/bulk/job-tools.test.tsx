import { renderScreen } from '@kerbside/platform/testing';
import { act, fireEvent, screen, within } from '@testing-library/react';
import { http } from 'msw';
import { DeletedJobsPage } from '../logs/deleted-jobs-page';
import { jobsServer, refusal } from '../testing/jobs-server';
import { DAY, makeCompletedJob, makeJob, makeJobs, onVan } from '../testing/make-job';
import { TransferPage } from '../transfer/transfer-page';
import { BulkPage } from './bulk-page';

describe('the bulk tools', () => {
  async function search(numbers: string, jobs = makeJobs(3)) {
    const view = renderScreen(<BulkPage />, {
      path: '/jobs/:tool',
      url: '/jobs/bulk-update',
      handlers: jobsServer(jobs).handlers,
    });
    fireEvent.change(await screen.findByLabelText('D.O. numbers'), { target: { value: numbers } });
    await view.user.click(screen.getByText('Find jobs'));
    return view;
  }

  it('list the unknown numbers, and update only the jobs found', async () => {
    const jobs = makeJobs(3);
    const { user } = await search(' DO-0001 \r\n\nDO-0003\tNO 7\nDO-0001', jobs);
    expect(await screen.findByLabelText('No job has this number:')).toHaveTextContent('NO 7');

    await user.click(screen.getByText('Update all 2 jobs'));
    await user.selectOptions(screen.getByLabelText('Field'), 'weight');
    await user.type(within(screen.getByRole('dialog')).getByRole('textbox'), 'heavy{Enter}');
    await screen.findByText(/heavy/);
    await user.selectOptions(screen.getByLabelText('Field'), 'zone');
    await user.type(within(screen.getByRole('dialog')).getByLabelText(/Zone|New value/), 'North{Enter}');
    await screen.findByText('Zone changed on 2 jobs');
    expect(jobs.map(({ zone }) => zone)).toEqual(['North', null, 'North']);
  });

  it.each([
    [' ', 'Please enter search values.'],
    [
      Array.from({ length: 501 }, (_, index) => index).join('\n'),
      'That is 501 numbers; the limit is 500 at a time.',
    ],
    ['NO-1', 'No record found.'],
  ])('say what is wrong with search %#', async (numbers, message) => {
    await search(numbers);
    expect(await screen.findByText(message)).toBeInTheDocument();
  });
});

describe('the transfer screen', () => {
  async function moveAcross(handlers = []) {
    const heavy = { weight: 60 };
    const server = jobsServer([
      makeCompletedJob(1),
      makeJob(2, { ...onVan(1), ...heavy }),
      makeJob(3, onVan(1)),
      makeJob(4, { ...onVan(2), ...heavy }),
    ]);
    const url = `/jobs/transfer?date=${DAY}&a=van-1&b=van-2`;
    const view = renderScreen(<TransferPage />, {
      path: '/jobs/transfer',
      url,
      handlers: [...handlers, ...server.handlers],
    });
    await screen.findByText('DO-0004');
    await view.user.click(await screen.findByLabelText('Move DO-0002'));
    await view.user.click(await screen.findByText('Move to Van 2'));
    return { ...view, server };
  }

  it('shows the load before saving, and saves over an objection only when told to', async () => {
    const errors = [{ field: 'force', message: 'Transfer exceeds vehicle capacity.' }];
    const { user, server } = await moveAcross([
      http.post('/api/v2/jobs/arrange', () => refusal(422, '', errors), { once: true }),
    ]);
    expect(await screen.findByText('Overloaded: 120 of 100 kg')).toBeInTheDocument();
    await user.click(screen.getByLabelText('Move DO-0002'));
    await user.click(screen.getByText('Move up'));
    await user.click(screen.getByText('Save'));
    await user.click(await screen.findByText('Transfer anyway'));

    await screen.findByText('The rounds are saved');
    expect(server.arrangements).toMatchObject([
      {
        force: true,
        rounds: [
          { vehicle_id: 'van-1', jobs: [{ id: 'job-3' }] },
          { vehicle_id: 'van-2', jobs: [{ id: 'job-2', seen_vehicle_id: 'van-1' }, { id: 'job-4' }] },
        ],
      },
    ]);
  });

  it('asks before unsaved transfers are left', async () => {
    const { user, router } = await moveAcross();
    await act(() => router.navigate('/map'));
    await user.click(await screen.findByText('Keep them'));
    expect(router.state.location.pathname).toBe('/jobs/transfer');
    expect(screen.getByText('from Van 1')).toBeInTheDocument();
  });
});

it('restores the deleted jobs that are ticked', async () => {
  const { handlers, deleted } = jobsServer(makeJobs(3));
  deleted.add('job-1').add('job-2');
  const { user } = renderScreen(<DeletedJobsPage />, { handlers });
  await user.click(await screen.findByLabelText('Select DO-0002'));
  await user.click(screen.getByText('Restore'));
  await screen.findByText('1 job restored');
  expect([...deleted]).toEqual(['job-1']);
});
