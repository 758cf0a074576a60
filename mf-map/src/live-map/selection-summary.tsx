import { Box } from '@kerbside/ui';
import { JobSummary } from './job-summary';
import { SIDE_LIST_PIXELS } from './side-list';
import type { MapScreen } from './use-map-screen';
import { VehicleSummary } from './vehicle-summary';

/** Over the map's corner, or on a narrow screen over the list. */
const placement = {
  position: 'absolute',
  inset: { xs: '50% 8px 8px', lg: `56px 56px 48px ${SIDE_LIST_PIXELS + 12}px` },
  display: 'flex',
  flexDirection: 'column',
  justifyContent: 'end',
  pointerEvents: 'none',
} as const;

export function SelectionSummary(screen: MapScreen) {
  const { dayJobs, fleetQuery, chosenVehicle } = screen.day;
  const { date, type, jobId, change } = screen.address;
  const job = jobId ? dayJobs?.find(({ id }) => id === jobId) : undefined;
  const vehicleName = job && fleetQuery.data?.find(({ id }) => id === job.vehicle_id)?.name;
  return (
    <Box sx={placement}>
      {job ? (
        <JobSummary job={job} date={date} vehicleName={vehicleName} onClose={() => change({ job: null })} />
      ) : (
        chosenVehicle && type !== 'single' && <VehicleSummary {...screen} vehicle={chosenVehicle} />
      )}
    </Box>
  );
}
