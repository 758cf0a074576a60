import { AppLink, links } from '@kerbside/platform';
import { Button, SidePanel } from '@kerbside/ui';
import { Trash2 } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import type { EditPanel } from '../../plan/routing-state';
import { useBench } from '../bench-context';
import { useStopActions } from '../use-stop-actions';
import { AddressForm, JobForm } from './job-forms';
import { VehicleForm } from './vehicle-form';

/** The job, the address or the vehicle that is being edited. */
export function EditPanels({ panel }: { panel: EditPanel }) {
  const { t } = useTranslation('mf-routing');
  const { plan, routes, jobs, dispatch } = useBench();
  const actionsFor = useStopActions();
  const close = () => dispatch({ type: 'panelClosed' });
  const key = JSON.stringify(panel);

  if (panel.kind === 'vehicle') {
    const route = routes.find(({ vehicle_id }) => vehicle_id === panel.vehicleId);
    return (
      route && (
        <SidePanel key={key} title={route.vehicle_name} onClose={close}>
          <VehicleForm route={route} />
        </SidePanel>
      )
    );
  }
  const job = jobs.get(panel.jobId);
  if (!job) return null;
  const remove = actionsFor([job.id]).find(({ name }) => name === 'delete');
  const actions = (
    <>
      <Button component={AppLink} to={links.day(plan.date, { job: job.id })}>
        {t('bench.panels.openJob')}
      </Button>
      <Button color="error" startIcon={<Trash2 />} disabled={!remove} onClick={remove?.run}>
        {t('bench.actions.delete')}
      </Button>
    </>
  );
  return (
    <SidePanel
      key={key}
      title={t(`bench.panels.${panel.kind}`, { number: job.do_number })}
      actions={actions}
      onClose={close}
    >
      {panel.kind === 'address' ? <AddressForm job={job} isPickUp={panel.isPickUp} /> : <JobForm job={job} />}
    </SidePanel>
  );
}
