import type { Meta } from '@storybook/react-webpack5';
import { HttpResponse, http } from 'msw';
import { organisationStory } from '../organisation/testing/mock-organisation';
import { ApiDocsPage } from './api-docs-page';

export default { component: ApiDocsPage, parameters: { layout: 'fullscreen' } } satisfies Meta;

const jobs = {
  get: { tags: ['Jobs'], summary: 'List jobs', operationId: 'listJobs' },
  post: { tags: ['Jobs'], summary: 'Create a job', operationId: 'createJob' },
};

export const Routes = organisationStory({
  handlers: [
    http.get('/api-docs/json', () =>
      HttpResponse.json({ tags: [{ name: 'Jobs' }], paths: { '/jobs': jobs } }),
    ),
  ],
});
