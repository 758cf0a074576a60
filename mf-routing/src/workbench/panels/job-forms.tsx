import { checkDepot } from '@kerbside/domain/depots/depot-fields';
import { checkField } from '@kerbside/domain/fields/check-field';
import { problemKey } from '@kerbside/domain/fields/field-problem';
import { JOB_FIELDS } from '@kerbside/domain/jobs/job-fields';
import { type PlanJob, visitOf } from '@kerbside/domain/routing/plan';
import { errorMessage, useJobFields, usePermission } from '@kerbside/platform';
import { Alert, DetailList, FailedState, LoadingState, TextField } from '@kerbside/ui';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { DepotPlaceFields } from '../../depots/depot-place-fields';
import { validateDepot } from '../../depots/depot-values';
import {
  type Job,
  useGetJobQuery,
  usePinAddressMutation,
  useUpdateJobMutation,
} from '../../generated/endpoints';
import { PanelForm } from './panel-form';

const PLANNING_FIELDS = [
  'time_window',
  'pick_up_time',
  'service_time',
  'weight',
  'cubic_meter',
  'priority',
  'zone',
] as const;
type FieldName = (typeof PLANNING_FIELDS)[number];
const HINTED_FIELDS: FieldName[] = ['time_window', 'service_time', 'priority'];

function JobFields({ latest, hasPickUp }: { latest: Job; hasPickUp: boolean }) {
  const { t } = useTranslation('mf-routing');
  const { label, isShown } = useJobFields();
  const [updateJob] = useUpdateJobMutation();
  const canUpdate = usePermission('jobs.update');
  // The job as the form shows it, which a save must not overwrite anyone's changes to.
  const [job, setJob] = useState(latest);
  const names = PLANNING_FIELDS.filter(
    (name) => isShown(name, job.type) && (hasPickUp || name !== 'pick_up_time'),
  );
  const textOf = (name: FieldName) => String(job[name] ?? '');

  if (!canUpdate) {
    return (
      <>
        <DetailList details={names.map((name) => ({ label: label(name, job.type), value: textOf(name) }))} />
        <Alert severity="info" sx={{ mt: 2 }}>
          {t('bench.panels.readOnly')}
        </Alert>
      </>
    );
  }
  function validate(values: Record<string, string>) {
    const errors = names.flatMap((name) => {
      const { problem } = checkField(JOB_FIELDS[name], values[name]);
      return problem
        ? [[name, t(problemKey(problem), { label: label(name, job.type), ...problem.params })]]
        : [];
    });
    return Object.fromEntries(errors);
  }
  async function save(values: Record<string, string>) {
    const changed = names.filter((name) => values[name] !== textOf(name));
    const data = Object.fromEntries(changed.map((name) => [name, values[name] || null]));
    if (changed.length > 0)
      setJob((await updateJob({ id: job.id, 'if-match': `"${job.version}"`, body: { data } }).unwrap()).data);
    return { refresh_job_ids: [job.id] };
  }
  return (
    <PanelForm
      initialValues={Object.fromEntries(names.map((name) => [name, textOf(name)]))}
      validate={validate}
      toEdits={save}
      hint={t('bench.panels.jobHint')}
    >
      {names.map((name) => (
        <TextField
          key={name}
          name={name}
          label={label(name, job.type)}
          autoComplete="off"
          hint={HINTED_FIELDS.includes(name) && t(`bench.panels.hints.${name}`)}
        />
      ))}
    </PanelForm>
  );
}

/** What planning reads of a job, changed on the job itself. */
export function JobForm({ job }: { job: PlanJob }) {
  const { currentData, error, isFetching, refetch } = useGetJobQuery(
    { id: job.id },
    { refetchOnMountOrArgChange: true },
  );
  const [first, setFirst] = useState<Job>();
  if (!first && currentData && !isFetching && !error) setFirst(currentData.data);
  if (first) return <JobFields latest={first} hasPickUp={job.pick_up !== null} />;
  return error ? (
    <FailedState heading="h3" description={errorMessage(error)} onRetry={refetch} />
  ) : (
    <LoadingState />
  );
}

/** A stop's address and its pin. */
export function AddressForm({ job, isPickUp }: { job: PlanJob; isPickUp: boolean }) {
  const { t } = useTranslation('mf-routing');
  const [updateJob] = useUpdateJobMutation();
  const [pinAddress] = usePinAddressMutation();
  const { address, place } = visitOf(job, { job_id: job.id, pickup: isPickUp });
  const initialValues = {
    address,
    address_lat: String(place?.lat ?? ''),
    address_lng: String(place?.lng ?? ''),
  };

  // A depot's place has the same rules, and its name is of no account here.
  function validate(values: typeof initialValues) {
    const { name, ...errors } = validateDepot({ ...values, name: '' }, t);
    return errors;
  }
  async function save(values: typeof initialValues) {
    const { id } = job;
    const { pin } = checkDepot(values, { isNew: false });
    const isReworded = values.address !== address;
    if (isReworded)
      await updateJob({
        id,
        body: { data: { [isPickUp ? 'pick_up_address' : 'address']: values.address } },
      }).unwrap();
    if (pin && (isReworded || pin.lat !== place?.lat || pin.lng !== place.lng))
      await pinAddress({ id, stop: isPickUp ? 'pick_up' : 'address', body: { data: pin } }).unwrap();
    return { refresh_job_ids: [id] };
  }

  return (
    <PanelForm
      initialValues={initialValues}
      validate={validate}
      toEdits={save}
      hint={t('bench.panels.jobHint')}
    >
      {!place && <Alert severity="info">{t('bench.panels.addressHelp')}</Alert>}
      <DepotPlaceFields mapLabel={t('bench.panels.addressMap')} />
    </PanelForm>
  );
}
