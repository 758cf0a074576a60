import { ROUTING_LIMITS } from '@kerbside/domain/routing/limits';
import type { PlanRoute, RouteEnd } from '@kerbside/domain/routing/plan';
import { LoadingState, TextField } from '@kerbside/ui';
import { useTranslation } from 'react-i18next';
import { useDepots } from '../../depots/use-depots';
import { RouteFields } from '../../forms/route-fields';
import {
  OTHER_PLACE,
  type RouteValues,
  toRouteInput,
  toRouteValues,
  validateRoute,
} from '../../forms/route-values';
import { useBench } from '../bench-context';
import { PanelForm } from './panel-form';

/** One vehicle's depots, hours and capacity in this plan. The vehicle itself stays as it is. */
export function VehicleForm({ route }: { route: PlanRoute }) {
  const { t } = useTranslation('mf-routing');
  const { plan, routes } = useBench();
  const { depots, isLoading } = useDepots();
  if (isLoading) return <LoadingState />;

  const depotOf = (end: RouteEnd | null) => depots.find(({ id }) => id === end?.depot_id)?.id ?? '';
  const otherPlace = (end: RouteEnd | null) => (end && !depotOf(end) ? end.name : undefined);
  const otherPlaces = { start: otherPlace(route.start), end: otherPlace(route.end) };
  const withOtherPlaces = (values: RouteValues): RouteValues => ({
    ...values,
    start: values.start || (otherPlaces.start ? OTHER_PLACE : ''),
    end: values.end || (otherPlaces.end ? OTHER_PLACE : ''),
  });
  const isSingle = plan.kind === 'single';

  return (
    <PanelForm
      initialValues={toRouteValues(
        route,
        { start: depotOf(route.start), end: depotOf(route.end) },
        plan.settings.service_minutes,
      )}
      validate={(values) => validateRoute(withOtherPlaces(values), t)}
      toEdits={(values) => ({
        ...(isSingle && { name: values.name, settings: { service_minutes: Number(values.service_minutes) } }),
        routes: routes.map(({ vehicle_id, locked, stops }) => ({
          ...{ vehicle_id, locked, stops },
          ...(vehicle_id === route.vehicle_id && toRouteInput(withOtherPlaces(values))),
        })),
      })}
      hint={t('bench.panels.vehicleHint')}
    >
      <TextField
        name="name"
        label={t('form.single.name')}
        required
        autoComplete="off"
        inputProps={{ maxLength: ROUTING_LIMITS.nameLength }}
      />
      <RouteFields isNarrow hasServiceTime={isSingle} otherPlaces={otherPlaces} />
    </PanelForm>
  );
}
