import { makeProfile } from '@kerbside/platform/testing/make-profile';
import type { Meta, StoryObj } from '@storybook/react-webpack5';
import { delay, HttpResponse, http } from 'msw';
import { ContactsPage } from './contacts-page';
import { contactsServer, makeContact } from './testing/contacts-server';

export default { component: ContactsPage, parameters: { layout: 'fullscreen' } } satisfies Meta<
  typeof ContactsPage
>;

const story = (screen: object): StoryObj => ({
  parameters: { screen: { url: '/contacts', handlers: contactsServer().handlers, ...screen } },
});

export const AddressBook = story({ url: '/contacts?contact=contact-1' });
export const Thousands = story({
  handlers: contactsServer(Array.from({ length: 3000 }, (_, index) => makeContact(index + 1))).handlers,
});
export const ReadOnly = story({ profile: makeProfile({ role: 'support' }) });
export const FirstUse = story({ handlers: contactsServer([]).handlers });
export const NoMatches = story({ url: '/contacts?query=nobody' });
export const Loading = story({ handlers: [http.get('/api/v2/contacts', () => delay('infinite'))] });
export const Failed = story({ handlers: [http.get('/api/v2/contacts', () => HttpResponse.error())] });
