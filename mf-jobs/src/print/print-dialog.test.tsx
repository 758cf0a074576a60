import { renderScreen } from '@kerbside/platform/testing';
import { screen, waitFor } from '@testing-library/react';
import { HttpResponse, http } from 'msw';
import { filesServer, makeFile } from '../export/testing/files-server';
import type { FileLogEntry } from '../generated/endpoints';
import { PrintDialog } from './print-dialog';

const RUNNING = makeFile({ kind: 'labels', name: 'Labels.pdf', status: 'in_progress' });

/** Asks for labels. The server answers with `file` once `answer` is called. */
async function print(file: FileLogEntry, logged = file) {
  const onClose = jest.fn();
  const cancelled: unknown[] = [];
  let answer = () => {};
  const answering = new Promise<void>((resolve) => {
    answer = resolve;
  });
  const handlers = [
    http.post('/api/v2/jobs/print/labels', () => answering.then(() => HttpResponse.json({ data: file }))),
    http.post('/api/v2/file_log/:id/cancel', ({ params }) => void cancelled.push(params.id)),
    ...filesServer([logged]).handlers,
  ];
  const dialog = <PrintDialog target={{ ids: ['a', 'b'] }} count={2} onClose={onClose} />;
  const { user } = renderScreen(dialog, { handlers });
  await user.click(await screen.findByText('Make PDF'));
  return { user, answer, cancelled, onClose };
}

describe('printing', () => {
  it('can be cancelled while the file is made in the background', async () => {
    const { user, answer, cancelled, onClose } = await print(RUNNING);
    answer();
    await user.click(await screen.findByText('Cancel printing'));
    await waitFor(() => expect(onClose).toHaveBeenCalled());
    expect(cancelled).toEqual([RUNNING.id]);
  });

  it('stops a file that was cancelled before the server answered', async () => {
    const { user, answer, cancelled } = await print(RUNNING);
    await user.click(screen.getByText('Cancel'));
    answer();
    await waitFor(() => expect(cancelled).toEqual([RUNNING.id]));
  });

  it('says why a file failed', async () => {
    const { answer } = await print(RUNNING, { ...RUNNING, status: 'failed', message: 'Try again.' });
    answer();
    expect(await screen.findByText('The PDF was not made. Try again.')).toBeVisible();
  });
});
