import type { Meta } from '@storybook/react-webpack5';
import { answer, organisationStory } from '../organisation/testing/mock-organisation';
import { ApiKeyPage } from './api-key-page';

export default { component: ApiKeyPage, parameters: { layout: 'fullscreen' } } satisfies Meta;

const key = { ending: 'x7Qp', created_at: '2027-03-04T09:30:00.000Z' };

export const NoKey = organisationStory({
  handlers: [answer('post', '/users/:id/api_key', { data: { key: 'kb_made-up-key-x7Qp' } })],
});
export const WithKey = organisationStory({ handlers: [answer('get', '/users/:id/api_key', { data: key })] });
