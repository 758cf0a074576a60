import type { Meta, StoryObj } from '@storybook/react-webpack5';
import { HttpResponse, http } from 'msw';
import type { PodDownload } from '../generated/endpoints';
import { DownloadPodPage } from './download-pod-page';

export default {
  component: DownloadPodPage,
  args: { podKey: 'key' },
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof DownloadPodPage>;

const pod: PodDownload = {
  sender: { name: 'Example Couriers', logo_url: null },
  type: 'Delivery',
  do_number: 'DO-1042',
  time_zone: 'Europe/London',
  pod_at: '2027-03-04T10:42:00.000Z',
  expires_at: '2027-06-02T10:42:00.000Z',
  pdf_url: '#pdf',
  tiff_url: '#tiff',
};

const answering = (body: object, status: number): StoryObj => ({
  parameters: {
    screen: { handlers: [http.get('/api/v2/download-pod/:key', () => HttpResponse.json(body, { status }))] },
  },
});

export const Ready = answering({ data: pod }, 200);
export const Expired = answering({ code: 'not_found', message: 'Expired' }, 404);
