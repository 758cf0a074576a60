import { makeProfile } from '@kerbside/platform/testing/make-profile';
import type { Meta } from '@storybook/react-webpack5';
import { answer, invitation, organisationStory } from '../organisation/testing/mock-organisation';
import { UsersPage } from './users-page';

export default { component: UsersPage, parameters: { layout: 'fullscreen' } } satisfies Meta;

const withLink = { data: invitation, link: 'https://kerbside.example.com/#/invitation/made-up-token' };

export const WithoutMailServer = organisationStory({ handlers: [answer('post', '/invitations*', withLink)] });
export const PlanIsFull = organisationStory({ profile: makeProfile({ plan: 'free' }) });
export const Failed = organisationStory({ handlers: [answer('get', '/users', {}, 500)] });
