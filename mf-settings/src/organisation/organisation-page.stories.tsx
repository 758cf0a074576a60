import { makeProfile } from '@kerbside/platform/testing/make-profile';
import type { Meta } from '@storybook/react-webpack5';
import { OrganisationPage } from './organisation-page';
import { answer, organisationStory } from './testing/mock-organisation';

export default { component: OrganisationPage, parameters: { layout: 'fullscreen' } } satisfies Meta;

export const Settings = organisationStory();
export const OnTheFreePlan = organisationStory({ profile: makeProfile({ plan: 'free' }) });
export const Failed = organisationStory({ handlers: [answer('get', '/organizations/:id', {}, 500)] });
