import { act } from '@testing-library/react';
import { renderScreen } from '../testing/render-screen';
import { useUrlState } from './use-url-state';

/** `closeJob` is from the first render, as a handler that is waiting for the server holds it. */
function openDay() {
  const renders: ReturnType<typeof useUrlState<'job'>>[] = [];
  function Day() {
    renders.push(useUrlState());
    return null;
  }
  const { router } = renderScreen(<Day />, { path: '/day/:date', url: '/day/1?job=a' });
  return { router, closeJob: () => act(async () => renders[0]?.change({ job: null })) };
}

it('applies a late change to the address as it is now', async () => {
  const { router, closeJob } = openDay();
  await act(() => router.navigate('/day/2?job=a&status=failed'));
  await closeJob();
  expect(router.state.location).toMatchObject({ pathname: '/day/2', search: '?status=failed' });
});

it('drops a late change once the user has left the view', async () => {
  const { router, closeJob } = openDay();
  await act(() => router.navigate('/map'));
  await closeJob();
  expect(router.state.location.pathname).toBe('/map');
});
