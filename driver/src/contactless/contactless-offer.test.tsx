import type { SigningRequest } from '@kerbside/domain/tracking/contactless';
import { mockApi } from '@kerbside/platform/testing/mock-api';
import { act, screen } from '@testing-library/react';
import { HttpResponse, http } from 'msw';
import { refusal } from '../testing/fake-server';
import { makeDay, makeStop } from '../testing/make-day';
import { showApp, startPhone } from '../testing/start-phone';

const OFFER = 'Let them sign on their phone';
const stop = makeStop(1);
const request: SigningRequest = {
  id: 'request',
  job_id: stop.id,
  url: 'https://kerbside.example.com/t/#/contactless-signature/token',
  expires_at: '2027-03-04T10:00:00Z',
  signature: null,
};

// jsdom has no canvas; the browser journey signs for real.
beforeEach(() => {
  const context = new Proxy({}, { get: () => () => {} });
  jest.spyOn(HTMLCanvasElement.prototype, 'getContext').mockImplementation((() => context) as () => never);
});

async function openProof(types: ('Delivery' | 'Collection')[]) {
  const { server, phone } = await startPhone({
    ...makeDay([stop]),
    contactless: { types, channels: ['email'], requests: [] },
  });
  const setRequest = (latest: SigningRequest) => {
    server.day = { ...server.day, contactless: { types, channels: ['email'], requests: [latest] } };
  };
  location.hash = `#/complete/${stop.id}`;
  const user = showApp(phone);
  await screen.findByLabelText('Sign here');
  return { server, phone, user, setRequest };
}

test('is offered only for the types that the office chose', async () => {
  await openProof(['Collection']);
  expect(screen.queryByText(OFFER)).toBeNull();
});

test('needs signal, shows the code, and takes the signature in once', async () => {
  const { server, phone, user, setRequest } = await openProof(['Delivery']);
  const answerWith = (reply: () => Response) =>
    mockApi([http.post('*/api/v2/driver/signing_requests', reply), ...server.handlers]);

  answerWith(HttpResponse.error);
  await user.click(screen.getByText(OFFER));
  expect(await screen.findByText(/This needs signal/)).toBeVisible();

  answerWith(() => {
    setRequest(request);
    return HttpResponse.json({ data: { id: request.id } });
  });
  await user.click(screen.getByText('Get a new code'));
  expect(await screen.findByLabelText('Code to scan and sign')).toBeVisible();

  answerWith(() => refusal(409, 'This job has no email address.'));
  await act(phone.sync);
  await user.click(screen.getByText('Send by email'));
  expect(await screen.findByText('This job has no email address.')).toBeVisible();

  setRequest({
    ...request,
    url: null,
    signature: { name: 'Bo Neighbour', strokes: [[{ x: 1, y: 1, time: 1 }]] },
  });
  await act(phone.sync);
  expect(await screen.findByDisplayValue('Bo Neighbour')).toBeVisible();

  await user.click(screen.getByText('Clear'));
  await act(phone.sync);
  expect(screen.queryByText('Clear')).toBeNull();
  expect(screen.getByText(OFFER)).toBeVisible();
});
