import { makeProfile } from '@kerbside/platform/testing';
import { screen, waitFor } from '@testing-library/react';
import { openShell } from '../testing/open-shell';

jest.mock('../remotes/fetch-feature', () => ({ fetchFeature: async () => ({ routes: [] }) }));

it("opens the operator's routing service in a new tab, and keeps a link for a browser that blocks that", async () => {
  const open = jest.spyOn(window, 'open').mockReturnValue(null);
  const url = 'https://routes.example.com/login';
  await openShell('/account/elasticroute', { profile: { ...makeProfile(), elasticroute_url: url } });
  expect(await screen.findByText('Open ElasticRoute')).toHaveAttribute('href', url);
  await waitFor(() => expect(open).toHaveBeenCalledWith(url, '_blank', 'noreferrer'));
});

it('is no page where the operator names no such service', async () => {
  const { router } = await openShell('/account/elasticroute');
  await waitFor(() => expect(router.state.location.pathname).toBe('/404'));
});
