import { type ColorPreference, useColorScheme } from '@kerbside/ui';
import type { Decorator, Preview } from '@storybook/react-webpack5';
import i18next from 'i18next';
import { type ReactNode, useEffect, useState } from 'react';
import { initReactI18next } from 'react-i18next';
import { createScreenHarness, type ScreenOptions } from './screen-harness';

declare const process: { env: { STORYBOOK_ENGLISH: string } };

void i18next.use(initReactI18next).init({
  lng: 'en',
  resources: { en: JSON.parse(process.env.STORYBOOK_ENGLISH) },
  interpolation: { escapeValue: false },
});

function Theme({ preference }: { preference: ColorPreference }) {
  const { setPreference } = useColorScheme();
  useEffect(() => setPreference(preference), [preference, setPreference]);
  return null;
}

function StoryFrame({ options, children }: { options: ScreenOptions; children: ReactNode }) {
  const [{ Harness }] = useState(() => createScreenHarness(options));
  return <Harness>{children}</Harness>;
}

const withHarness: Decorator = (Story, { id, parameters, globals }) => (
  <StoryFrame key={id} options={parameters.screen ?? {}}>
    <Theme preference={globals.theme} />
    {parameters.layout === 'fullscreen' ? (
      <div style={{ display: 'flex', flexDirection: 'column', height: '100dvh' }}>
        <Story />
      </div>
    ) : (
      <Story />
    )}
  </StoryFrame>
);

export default {
  decorators: [withHarness],
  globalTypes: { theme: { toolbar: { icon: 'mirror', items: ['light', 'dark'], dynamicTitle: true } } },
  initialGlobals: { theme: 'light' },
  parameters: { backgrounds: { disable: true } },
} satisfies Preview;
