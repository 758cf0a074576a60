import type { Meta, StoryObj } from '@storybook/react-webpack5';
import { jobsServer } from '../testing/jobs-server';
import { DAY, makeCompletedJob, makeJob, onVan } from '../testing/make-job';
import { TransferPage } from './transfer-page';

export default { component: TransferPage, parameters: { layout: 'fullscreen' } } satisfies Meta;

function page(vehicles: string): StoryObj {
  const stops = Array.from({ length: 18 }, (_, index) =>
    makeJob(index + 2, { ...onVan(index < 12 ? 1 : 2), weight: 9, time_window: '09:00-13:00' }),
  );
  const { handlers } = jobsServer([makeCompletedJob(1), ...stops]);
  return {
    parameters: {
      screen: { path: '/jobs/transfer', url: `/jobs/transfer?date=${DAY}${vehicles}`, handlers },
    },
  };
}

export const OneVanOverloaded = page('&a=van-1&b=van-2');
export const ToAnEmptyVan = page('&a=van-1&b=van-3');
export const NothingChosen = page('');
