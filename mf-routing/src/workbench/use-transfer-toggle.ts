import { links } from '@kerbside/platform';
import { useNavigate } from 'react-router-dom';
import { useBench } from './bench-context';

/** Goes to the transfer screen, from this vehicle's route or the open one; and from that screen, back. */
export function useTransferToggle(): (vehicleId?: string) => void {
  const { plan, view } = useBench();
  const navigate = useNavigate();
  return (route = view.routeId) =>
    void navigate((view.isTransfer ? links.plan : links.planTransfer)(plan, { route }));
}
