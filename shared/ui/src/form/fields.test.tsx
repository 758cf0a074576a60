import { screen, waitFor } from '@testing-library/react';
import { Form, Formik } from 'formik';
import { renderUi } from '../testing/render-ui';
import { CheckboxField, NumberField, PasswordField, SelectField, TextField } from './fields';

function renderForm() {
  const onSubmit = jest.fn();
  const sizes = ['small', 'large'].map((value) => ({ value, label: value }));
  const view = renderUi(
    <Formik
      initialValues={{ name: '', weight: '', size: 'small', fragile: false, password: '' }}
      validate={({ name }) => (name.trim() ? {} : { name: 'Name cannot be blank.' })}
      onSubmit={(values) => onSubmit(values)}
    >
      <Form noValidate>
        <TextField name="name" label="Name" hint="As on the door" required />
        <NumberField name="weight" label="Weight" />
        <SelectField name="size" label="Size" options={sizes} />
        <CheckboxField name="fragile" label="Fragile" />
        <PasswordField name="password" label="Password" />
        <button type="submit">Save</button>
      </Form>
    </Formik>,
  );
  return { ...view, onSubmit };
}

it('describes a field by its hint, and by its error once it has been edited and left', async () => {
  const { user } = renderForm();
  const name = screen.getByLabelText('Name');
  await user.click(name);
  await user.tab();
  expect(name).toHaveAccessibleDescription('As on the door');

  await user.type(name, ' ');
  await user.tab();

  await waitFor(() => expect(name).toHaveAccessibleDescription('Name cannot be blank.'));
  expect(name).toHaveAttribute('aria-invalid', 'true');
});

it('submits a number exactly as it was typed', async () => {
  const { user, onSubmit } = renderForm();
  await user.type(screen.getByLabelText('Name'), 'A');
  await user.type(screen.getByLabelText('Weight'), '0.10');
  await user.selectOptions(screen.getByLabelText('Size'), 'large');
  await user.click(screen.getByLabelText('Fragile'));
  await user.click(screen.getByRole('button', { name: 'Save' }));

  await waitFor(() =>
    expect(onSubmit).toHaveBeenCalledWith({
      name: 'A',
      weight: '0.10',
      size: 'large',
      fragile: true,
      password: '',
    }),
  );
});

it('shows a password only when asked', async () => {
  const { user } = renderForm();
  expect(screen.getByLabelText('Password')).toHaveAttribute('type', 'password');
  await user.click(screen.getByRole('button', { name: 'Show characters' }));
  expect(screen.getByLabelText('Password')).toHaveAttribute('type', 'text');
});
