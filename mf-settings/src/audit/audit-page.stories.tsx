import type { Meta } from '@storybook/react-webpack5';
import { listing, organisationStory } from '../organisation/testing/mock-organisation';
import { AuditPage } from './audit-page';

export default { component: AuditPage, parameters: { layout: 'fullscreen' } } satisfies Meta;

export const Log = organisationStory();
export const FirstUse = organisationStory({ handlers: [listing('/audit_log', [])] });
