import { render } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import type { ReactNode } from 'react';
import { createScreenHarness, type ScreenOptions } from './screen-harness';

/** Renders a screen as the shell would. `router.state.location` says where it has navigated to. */
export function renderScreen(screen: ReactNode, options: ScreenOptions = {}) {
  const { Harness, ...surroundings } = createScreenHarness(options);
  return { ...render(screen, { wrapper: Harness }), user: userEvent.setup(), ...surroundings };
}
