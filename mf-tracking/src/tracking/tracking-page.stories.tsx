import type { Meta, StoryObj } from '@storybook/react-webpack5';
import { delay, http, type RequestHandler } from 'msw';
import { accept } from '../testing/customer-handlers';
import {
  answer,
  due,
  headingTo,
  makeFinished,
  makeTracking,
  refuse,
  TRACKING_API,
  trackingScreen,
  unreachable,
} from '../testing/make-tracking';
import { TrackingRoute } from './tracking-route';

export default {
  component: TrackingRoute,
  parameters: { layout: 'fullscreen', screen: trackingScreen },
} satisfies Meta;

const story = (handlers: RequestHandler[]): StoryObj => ({ parameters: { screen: { handlers } } });

export const OutForDelivery = story(answer(makeTracking({ stops_before: 3 })));
export const HeadingToPickUp = story(answer(makeTracking({ stage: 'heading_to_pick_up', timeline: [] })));
export const NextStop = story(answer(headingTo));
export const Delivered = story([
  ...answer({ ...makeFinished('completed'), rating: { is_given: false } }),
  accept('/tracking/:t/:k/rating'),
]);
export const NotDelivered = story(answer(makeFinished('failed')));
export const RunningLate = story(answer(makeTracking({ due: { ...due, is_late: true } })));
export const CollectionWithoutMap = story(
  answer(makeTracking({ type: 'Collection', destination: { address: '12 Example Street', place: null } })),
);
export const Loading = story([http.get(TRACKING_API, () => delay('infinite'))]);
export const InvalidLink = story(refuse);
export const Failed = story(unreachable);
