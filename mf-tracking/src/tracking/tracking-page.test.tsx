import { JOB_TYPES } from '@kerbside/domain/jobs/job-status';
import { CUSTOMER_STAGES } from '@kerbside/domain/tracking/customer-stage';
import { mockApi, renderScreen } from '@kerbside/platform/testing';
import { act, screen, waitFor, within } from '@testing-library/react';
import type { RequestHandler } from 'msw';
import type { Tracking } from '../generated/endpoints';
import { accept } from '../testing/customer-handlers';
import {
  answer,
  due,
  headingTo,
  makeFinished,
  makeTracking,
  refuse,
  trackingScreen,
  unreachable,
} from '../testing/make-tracking';
import { TrackingRoute } from './tracking-route';

const openPage = (handlers: RequestHandler[]) =>
  renderScreen(<TrackingRoute />, { ...trackingScreen, handlers });
const sentence = (name: string | RegExp) => screen.findByRole('heading', { level: 1, name });
const unmapped = { address: '12 Example Street', place: null };

// jsdom has no canvas; the markers are drawn in the browser journeys.
beforeEach(() => {
  jest.spyOn(HTMLCanvasElement.prototype, 'getContext').mockReturnValue(null);
});

describe('the sentence', () => {
  const cases: [string, Partial<Tracking>][] = [
    ['Your parcel is out for delivery and arrives today between 11:00 and 13:00.', {}],
    ['Your parcel is out for delivery and arrives today by 13:00.', { due: { ...due, from: null } }],
    [
      'Your parcel is scheduled to arrive tomorrow at about 11:40.',
      { stage: 'scheduled', due: { ...due, date: '2027-03-05', eta: '11:40' } },
    ],
    [
      'Your parcel is booked for delivery on Monday, March 8.',
      { stage: 'info_received', due: { ...due, date: '2027-03-08', from: null, to: null } },
    ],
    [
      'Your parcel arrives at about 11:40, and you are the next stop.',
      { stage: 'heading_to', due: { ...due, eta: '11:40' } },
    ],
    [
      'Your parcel is running late: it was due yesterday after 11:00.',
      { due: { ...due, date: '2027-03-03', to: null, is_late: true } },
    ],
    ['Your parcel is on hold for now.', { stage: 'on_hold', due: { ...due, is_late: true } }],
    ['Your parcel was collected today at 11:34.', { ...makeFinished('completed'), type: 'Collection' }],
  ];

  it.each(cases)('says "%s"', async (expected, changes) => {
    openPage(answer(makeTracking({ ...changes, destination: unmapped })));
    expect(await sentence(expected)).toBeVisible();
  });

  it.each(JOB_TYPES.flatMap((type) => CUSTOMER_STAGES.map((stage) => ({ type, stage }))))(
    'has words for a $type that is $stage',
    async (changes) => {
      openPage(answer(makeTracking({ ...changes, destination: unmapped })));
      expect(await sentence(/^[A-Z][^{}]+\.$/)).toBeVisible();
      expect(screen.queryByText(/^stages\./)).toBeNull();
    },
  );
});

describe('the tracking page', () => {
  it('follows a parcel to its proof without a reload', async () => {
    const { live } = openPage(answer(makeTracking()));
    expect(await screen.findByText('Example Couriers')).toBeVisible();
    expect(await screen.findByRole('region', { name: 'Map of the address' })).toBeVisible();
    expect(screen.getByRole('region', { name: 'Items' })).toHaveTextContent('Chilled box× 2Drinks crate× 1');

    const change = (tracking: Tracking) => {
      mockApi(answer(tracking));
      act(() => live.announce({ type: 'changed', tag: 'Tracking' }));
    };
    change(headingTo);
    expect(await screen.findByRole('region', { name: 'Map of the van and the address' })).toBeVisible();
    expect(screen.getByRole('listitem', { current: 'step' })).toHaveTextContent('You are nextMar 4, 11:21');

    change(makeFinished('completed'));
    const proof = await screen.findByRole('region', { name: 'Proof of delivery' });
    expect(proof).toHaveTextContent('Received by Ada Example');
    expect(within(proof).getByRole('img', { name: 'Signature' })).toBeVisible();
    expect(screen.queryByText('Still to come')).not.toBeInTheDocument();
  });

  it('says how many stops come first', async () => {
    openPage(answer(makeTracking({ stops_before: 1, destination: unmapped })));
    expect(await screen.findByText('The driver has 1 stop before yours.')).toBeVisible();
  });

  it('takes a rating, and offers the return', async () => {
    const received: object[] = [];
    const delivered = {
      ...makeFinished('completed'),
      destination: unmapped,
      rating: { is_given: false },
      return_key: 'back',
    };
    const { user } = openPage([...answer(delivered), accept('/tracking/sender/token/rating', received)]);
    await user.click(await screen.findByRole('radio', { name: '4 stars' }));
    await user.type(screen.getByLabelText(/Anything to add/), 'Quick');
    await user.click(screen.getByRole('button', { name: 'Send rating' }));

    expect(await screen.findByText('Thank you for your rating.')).toBeVisible();
    expect(received).toEqual([{ goods_service_rating: 4, driver_rating: null, customer_feedback: 'Quick' }]);
    expect(screen.getByRole('link', { name: 'Send something back' })).toHaveAttribute(
      'href',
      '#/return/back',
    );
  });

  it('gives the reason for a failure, and the last day of the link', async () => {
    openPage(answer({ ...makeFinished('failed'), destination: unmapped }));
    expect(await screen.findByText('Reason: Nobody there')).toBeVisible();
    expect(screen.getByText(/This link works until April 3, 2027\./)).toBeVisible();
    expect(screen.queryByRole('region', { name: /Proof|Map/ })).not.toBeInTheDocument();
  });

  it("writes dates in the order of the reader's country", async () => {
    const languages = jest.spyOn(navigator, 'languages', 'get').mockReturnValue(['en-GB']);
    openPage(answer(makeTracking({ destination: unmapped })));
    expect(await screen.findByText(/This link works until 3 April 2027\./)).toBeVisible();
    languages.mockRestore();
  });

  it('keeps what it knows while the connection is lost, and catches up', async () => {
    const { live } = openPage(answer(makeTracking({ destination: unmapped })));
    await sentence(/out for delivery/);
    act(() => live.setAway(true));
    expect(await screen.findByRole('alert')).toHaveTextContent('may be out of date');
    expect(await sentence(/out for delivery/)).toBeVisible();

    mockApi(answer({ ...makeFinished('completed'), destination: unmapped }));
    live.setAway(false);
    await sentence(/was delivered/);
    await waitFor(() => expect(screen.queryByRole('alert')).not.toBeInTheDocument());
  });

  it('takes the parcel away when its link stops working', async () => {
    const { live } = openPage(answer(makeTracking({ destination: unmapped })));
    await sentence(/out for delivery/);
    mockApi(refuse);
    act(() => live.announce({ type: 'changed', tag: 'Tracking' }));

    expect(await sentence('Invalid Tracking Link')).toBeVisible();
    expect(screen.queryByText('12 Example Street')).not.toBeInTheDocument();
  });

  it('does not blame the link when the server is unreachable, and tries again', async () => {
    const { user } = openPage(unreachable);
    expect(screen.getByRole('status', { name: 'Loading' })).toBeVisible();
    await sentence('Tracking could not be loaded');

    mockApi(answer(makeTracking({ destination: unmapped })));
    await user.click(screen.getByRole('button', { name: 'Retry' }));
    expect(await sentence(/out for delivery/)).toBeVisible();
  });
});
