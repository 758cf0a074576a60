import type { Meta, StoryObj } from '@storybook/react-webpack5';
import { ImportPage } from './import-page';
import { importServer, makeImport } from './testing/import-server';

const meta = { component: ImportPage, beforeEach: () => sessionStorage.clear() } satisfies Meta<
  typeof ImportPage
>;
export default meta;

export const WithRecentImports: StoryObj<typeof meta> = {
  parameters: { screen: { handlers: importServer(makeImport()).handlers } },
};
