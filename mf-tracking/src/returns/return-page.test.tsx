import { renderScreen } from '@kerbside/platform/testing';
import { screen } from '@testing-library/react';
import { refuseAll, returnHandlers } from '../testing/customer-handlers';
import { ReturnPage } from './return-page';

const problems = () => screen.getAllByRole('alert').map(({ textContent }) => textContent);

it('says what is missing, then books the return', async () => {
  const received: object[] = [];
  const { user } = renderScreen(<ReturnPage returnKey="key" />, {
    profile: null,
    handlers: returnHandlers({}, received),
  });
  const book = await screen.findByRole('button', { name: 'Book the collection' });
  await user.click(book);
  expect(problems()).toEqual(['Choose at least one item.', 'Choose a reason.', 'Choose a day.']);

  await user.click(screen.getByLabelText('Chilled box'));
  await user.type(screen.getByLabelText('Quantity of Chilled box'), '{Backspace}1.5');
  await user.selectOptions(screen.getByLabelText('Reason'), 'Another reason');
  await user.selectOptions(screen.getByLabelText('Collection day'), 'Monday, March 8');
  await user.click(book);
  expect(problems()).toEqual([
    expect.stringContaining('Give a quantity'),
    'Say why you are sending it back.',
  ]);

  await user.type(screen.getByLabelText('Quantity of Chilled box'), '{Backspace}{Backspace}');
  await user.type(screen.getByLabelText('Tell us why'), 'Warm');
  await user.click(book);
  expect(await screen.findByText('Your return is booked for Monday, March 8.')).toBeVisible();
  expect(received).toEqual([
    { items: [{ line: 0, quantity: 1 }], reason: 'other', comment: 'Warm', date: '2027-03-08' },
  ]);
  expect(screen.getByRole('link', { name: 'Track the collection' })).toHaveAttribute(
    'href',
    '#/tracking/sender/back',
  );
});

it.each([
  ['This return has been called off.', returnHandlers({ is_booked: true })],
  ['This return is not available', refuseAll],
])('has no form when it says "%s"', async (name, handlers) => {
  renderScreen(<ReturnPage returnKey="key" />, { profile: null, handlers });
  expect(await screen.findByRole('heading', { name })).toBeVisible();
  expect(screen.queryByRole('button')).toBeNull();
});
