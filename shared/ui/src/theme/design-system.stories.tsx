import { JOB_STATUSES } from '@kerbside/domain/jobs/job-status';
import type { Meta } from '@storybook/react-webpack5';
import { Formik } from 'formik';
import { Package, Plus } from 'lucide-react';
import { useState } from 'react';
import { QrCode } from '../controls/qr-code';
import * as ui from '../index';

export default { title: 'Design system' } satisfies Meta;

const row = { display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 1, mb: 2 };
const nothing = () => {};

export const Type = () =>
  (['figure', 'h1', 'h2', 'h3', 'body1', 'body2', 'caption', 'mono'] as const).map((variant) => (
    <ui.Typography key={variant} variant={variant} component="p">
      {variant}: 1,240 parcels, Δέματα, Посылки
    </ui.Typography>
  ));

export function Controls() {
  const toast = ui.useToast();
  const [view, setView] = useState('All');
  const [query, setQuery] = useState('');
  const views = ['All', 'Deliveries', 'Collections'].map((value) => ({ value, label: value }));
  return (
    <>
      <ui.Box sx={row}>
        <ui.Logo />
        <ui.Button variant="contained" startIcon={<Plus />}>
          Add job
        </ui.Button>
        <ui.Button onClick={() => toast({ message: '12 jobs assigned', onUndo: nothing })}>
          Show a toast
        </ui.Button>
        <ui.Button color="error">Delete</ui.Button>
        <ui.Button disabled>Disabled</ui.Button>
        <ui.CopyButton text="K7M2-9QXD" label="Copy ID" />
        <ui.SegmentedControl label="View" options={views} value={view} onChange={setView} />
        <ui.SearchInput label="Search" value={query} onChange={setQuery} />
      </ui.Box>
      <QrCode value="K7M2-9QXD" label="Kerbside ID" />
    </>
  );
}

export const Statuses = () => (
  <>
    <ui.Box sx={row}>
      <ui.JobStatusChip status="dispatched" type="Delivery" assigned={false} />
      {JOB_STATUSES.map((status) => (
        <ui.JobStatusChip key={status} status={status} type="Delivery" assigned />
      ))}
    </ui.Box>
    {(['info', 'success', 'warning', 'error'] as const).map((severity) => (
      <ui.Alert key={severity} severity={severity} sx={{ mb: 1 }}>
        A message of the kind “{severity}”.
      </ui.Alert>
    ))}
  </>
);

export const FormInDialog = () => (
  <Formik
    initialValues={{ name: '', weight: '', date: '', size: '', password: '', fragile: true }}
    initialErrors={{ name: 'Name cannot be blank.' }}
    initialTouched={{ name: true }}
    onSubmit={nothing}
  >
    <ui.Dialog
      title="Add parcel"
      size="small"
      onClose={nothing}
      actions={<ui.Button variant="contained">Save</ui.Button>}
    >
      <ui.Stack spacing={2}>
        <ui.TextField name="name" label="Name" required />
        <ui.NumberField name="weight" label="Weight" hint="In kilograms" />
        <ui.DateField name="date" label="Date" />
        <ui.SelectField name="size" label="Size" options={[{ value: '', label: 'Any' }]} />
        <ui.PasswordField name="password" label="Password" />
        <ui.CheckboxField name="fragile" label="Fragile" />
      </ui.Stack>
    </ui.Dialog>
  </Formik>
);

export const ViewStates = () => (
  <ui.Box sx={{ display: 'grid', gridTemplateColumns: 'repeat(auto-fill, minmax(320px, 1fr))' }}>
    <ui.LoadingState />
    <ui.EmptyState icon={Package} title="No parcels yet" description="Add one, or import a file." />
    <ui.NoMatchesState onClear={nothing} />
    <ui.NoPermissionState />
    <ui.NeedsPlanState />
    <ui.FailedState onRetry={nothing} />
  </ui.Box>
);
