import { act, fireEvent, screen } from '@testing-library/react';
import { renderUi } from '../testing/render-ui';
import { useToast } from './toast-provider';

function Assign({ onUndo }: { onUndo(): void }) {
  const toast = useToast();
  return (
    <button type="button" onClick={() => toast({ message: 'Assigned', onUndo })}>
      Assign
    </button>
  );
}

function showToast() {
  const onUndo = jest.fn();
  renderUi(<Assign onUndo={onUndo} />);
  fireEvent.click(screen.getByRole('button', { name: 'Assign' }));
  return onUndo;
}

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

it('undoes once and goes away', () => {
  const onUndo = showToast();
  fireEvent.click(screen.getByRole('button', { name: 'Undo' }));
  expect(onUndo).toHaveBeenCalledTimes(1);
  expect(screen.queryByText('Assigned')).not.toBeInTheDocument();
});

it('waits for as long as the pointer is on it', () => {
  showToast();
  fireEvent.pointerEnter(screen.getByRole('status'));
  act(() => jest.advanceTimersByTime(60_000));
  expect(screen.getByText('Assigned')).toBeInTheDocument();

  fireEvent.pointerLeave(screen.getByRole('status'));
  act(() => jest.advanceTimersByTime(60_000));
  expect(screen.queryByText('Assigned')).not.toBeInTheDocument();
});
