import { screen, waitFor, within } from '@testing-library/react';
import { makeCompletedJob, makeJob, makeProof } from '../testing/make-job';
import { renderDay } from '../testing/render-day';

const findPanel = async (name: string) => within(await screen.findByRole('complementary', { name }));

it('opens from a row into the address, follows J, and closes with Esc', async () => {
  const { user, router } = renderDay([makeJob(1, { instructions: '<b>Ring</b> twice' }), makeJob(2)]);
  await user.click(await screen.findByText('1 Example Street'));

  const panel = await findPanel('DO-0001');
  expect(router.state.location.search).toBe('?job=job-1');
  expect(panel.getByText('<b>Ring</b> twice')).toBeInTheDocument();
  expect(panel.getByRole('region', { name: 'Items' })).toHaveTextContent('Small parcelBOX-S× 2');

  await user.keyboard('j');
  await findPanel('DO-0002');
  await user.keyboard('{Escape}');
  await waitFor(() => expect(screen.queryByRole('complementary')).not.toBeInTheDocument());
});

it('shows the proof with its distance from the address, its flag and what has yet to arrive', async () => {
  const job = makeCompletedJob(1, { address_lat: 51.501, address_lng: -0.1 });
  renderDay([job], { search: '?job=job-1', proofs: [makeProof({ flag: 'reassigned' })] });

  const proof = await screen.findByRole('region', { name: 'Proof of delivery' });
  await within(proof).findByRole('img', { name: 'Signature' });
  for (const text of [
    'Front desk',
    '04/03/2027 09:41',
    '111 m from the address',
    'Photo 1 is still on the phone',
    'no longer with this vehicle',
  ]) {
    expect(proof).toHaveTextContent(text);
  }
});

it('tells the history newest first, with who did what', async () => {
  renderDay([makeCompletedJob(1)], { search: '?job=job-1' });
  const history = within(await screen.findByRole('region', { name: 'History' }));
  expect(history.getAllByRole('listitem').map((entry) => entry.textContent)).toEqual([
    'Completed04/03/2027 09:41 · Van 1',
    'Assigned to Van 104/03/2027 06:00 · Sam Sample',
    'Created as In Progress04/03/2027 06:00 · Sam Sample',
  ]);
});

it('copies and opens the tracking link', async () => {
  const job = makeJob(1);
  const { user } = renderDay([job], { search: '?job=job-1' });
  const panel = await findPanel('DO-0001');
  const writeText = jest.spyOn(navigator.clipboard, 'writeText');
  await user.click(panel.getByRole('button', { name: 'Copy link' }));
  expect(writeText).toHaveBeenCalledWith(job.tracking_link);
  await screen.findByText('Copied');
  expect(panel.getByRole('link', { name: 'Open tracking page' })).toHaveAttribute('href', job.tracking_link);
});

it('says so when the job of a link is gone', async () => {
  renderDay([], { search: '?job=job-9' });
  expect(await screen.findByText('This job is not here')).toBeInTheDocument();
});
