import { renderScreen } from '@kerbside/platform/testing';
import { screen, waitFor, within } from '@testing-library/react';
import { ConnectionPage } from './connection-page';
import { IntegrationPage } from './integration-page';
import { ReturnPage } from './return-page';
import { connectorsServer, SHOP } from './testing/connectors-server';

it('says why a service cannot be installed, and sends a shop with its choices', async () => {
  const { handlers, changes } = connectorsServer([]);
  const { user } = renderScreen(<IntegrationPage />, { handlers });
  const books = within(await screen.findByLabelText('QuickBooks Online'));
  expect(books.getByText('Install')).toBeDisabled();
  expect(books.getByText(/has not set this up/)).toBeInTheDocument();

  await user.click(within(screen.getByLabelText('WooCommerce')).getByText('Install'));
  const typed = { 'Shop address': 'shop.example.com', 'Consumer key': 'ck', 'Consumer secret': 'cs' };
  for (const [label, text] of Object.entries(typed)) {
    await user.click(screen.getByLabelText(new RegExp(`^${label}`)));
    await user.paste(text);
  }
  await user.keyboard('{Enter}');
  const data = {
    service: 'woocommerce',
    account: 'shop.example.com',
    client_secret: 'cs',
    group_id: null,
    look_back_days: 0,
  };
  await waitFor(() => expect(changes).toMatchObject([['/connections', data]]));
});

it('says so when the service could not be told of an uninstall', async () => {
  const { handlers } = connectorsServer();
  const { user } = renderScreen(<ConnectionPage />, { handlers, path: '/:id', url: `/${SHOP.id}` });
  await user.click(await screen.findByText('Uninstall'));
  await user.click(within(screen.getByRole('dialog')).getByText('Uninstall'));
  expect(await screen.findByText(/Remove Kerbside in Shopify too.*HTTP 503/)).toBeInTheDocument();
});

it('offers to reconnect a connection that is failing, though it has not expired', async () => {
  const { handlers } = connectorsServer([{ ...SHOP, status: 'failing', problem: 'HTTP 403' }]);
  const { user } = renderScreen(<ConnectionPage />, { handlers, path: '/:id', url: `/${SHOP.id}` });
  await user.click(await screen.findByText('Reconnect'));
  expect(screen.getByDisplayValue(SHOP.account)).toBeDisabled();
});

it('shows why a consent came to nothing', async () => {
  renderScreen(<ReturnPage />, { handlers: connectorsServer().handlers, url: '/?error=access_denied' });
  expect(await screen.findByText('Access was not granted.')).toBeInTheDocument();
});
