import { render } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import type { ReactNode } from 'react';
import { UiProvider } from '../theme/ui-provider';

export function renderUi(ui: ReactNode) {
  return { ...render(ui, { wrapper: UiProvider }), user: userEvent.setup() };
}
