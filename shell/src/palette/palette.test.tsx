import { makeProfile, renderScreen } from '@kerbside/platform/testing';
import { useKeyHelp } from '@kerbside/ui';
import { screen, waitFor } from '@testing-library/react';
import { CatalogueContext } from '../remotes/catalogue';
import { makeRemote } from '../testing/make-remote';
import { PaletteButton } from './palette-button';
import { readTypedDate } from './read-typed-date';
import { paletteHandlers } from './testing/palette-handlers';

const remotes = [makeRemote('Map'), makeRemote('Invoices', { permission: 'invoices.manage' })];

function ScreenWithKeys() {
  useKeyHelp(() => [{ keys: ['R'], label: 'Replan' }]);
  return <PaletteButton />;
}

const renderPalette = (profile = makeProfile()) =>
  renderScreen(
    <CatalogueContext value={{ remotes, hasFailed: false, reload: async () => undefined }}>
      <ScreenWithKeys />
    </CatalogueContext>,
    { profile, handlers: paletteHandlers },
  );

it.each([
  ['0007', /^DO-0007/, /^\/jobs\/day-all\/2027-03-04\?job=job-7$/],
  ['zurich', /^Zürich van/, /^\/jobs\/day-all\/[\d-]+\?vehicle=van-2$/],
  ['north', /^North side/, /^\/jobs\/day-all\/[\d-]+\?zone=North$/],
  ['map', /^Map/, /^\/map$/],
  ['job add', /^Add a job/, /\?dialog=add$/],
  ['5/3/2027', /March/, /^\/jobs\/day-all\/2027-03-05$/],
  ['nowhere', /^Search all jobs/, /^\/jobs\/search-jobs\?query=nowhere$/],
])('takes "%s" and Enter to its best match', async (typed, name, address) => {
  const { user, router } = renderPalette();
  await user.keyboard(`{Control>}k{/Control}${typed}`);
  await screen.findByRole('option', { name, selected: true });
  await user.keyboard('{Enter}');
  expect(router.state.location.pathname + router.state.location.search).toMatch(address);
  expect(screen.queryByRole('dialog')).not.toBeInTheDocument();
});

it('offers nothing that the user may not do, and wraps round with the arrow keys', async () => {
  const { user } = renderPalette(makeProfile({ role: 'support' }));
  await user.click(screen.getByRole('button', { name: 'Find anything' }));
  const last = await screen.findByRole('option', { name: 'Map' });
  expect(screen.queryByRole('option', { name: /Invoices|Add a job/ })).not.toBeInTheDocument();
  await user.keyboard('{ArrowUp}');
  await waitFor(() => expect(screen.getByRole('combobox')).toHaveAttribute('aria-activedescendant', last.id));
});

it("lists the screen's own keys under ?", async () => {
  const { user } = renderPalette();
  await user.keyboard('?');
  expect(await screen.findByRole('dialog', { name: 'Keyboard shortcuts' })).toHaveTextContent('ReplanR');
});

it("reads a date in the organisation's order, and no date from a number", () => {
  expect(readTypedDate('5.3.2027', 'MM/DD/YYYY')).toBe('2027-05-03');
  expect(readTypedDate('2027-3-5', 'DDMMYYYY')).toBe('2027-03-05');
  for (const typed of ['30/2/2027', '20270305', '1-2-3'])
    expect(readTypedDate(typed, 'DD/MM/YYYY')).toBeUndefined();
});
