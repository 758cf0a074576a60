import type { Meta } from '@storybook/react-webpack5';
import { listing, organisationStory } from '../organisation/testing/mock-organisation';
import { GroupPage } from './group-page';
import { GroupsPage } from './groups-page';

export default { component: GroupsPage, parameters: { layout: 'fullscreen' } } satisfies Meta;

const groupTab = (tab: string) => ({
  ...organisationStory({ path: '/settings/groups/:id', url: `/settings/groups/acme?tab=${tab}` }),
  render: () => <GroupPage />,
});

export const Groups = organisationStory();
export const ContractorGroups = organisationStory({ url: '/?tab=contractors' });
export const FirstUse = organisationStory({ handlers: [listing('/groups', [])] });
export const General = groupTab('general');
export const ImportSettings = groupTab('import');
export const Numbers = groupTab('numbers');
export const TapToTrack = groupTab('tracking');
