import { Box } from '@kerbside/ui';
import { JobSummary } from './job-summary';
import { SIDE_LIST_PIXELS } from './side-list';
import type { MapAddress } from './use-map-address';
import type { MapDay } from './use-map-day';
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

export function SelectionSummary({
  address,
  day: { dayJobs, vehicles },
}: {
  address: MapAddress;
  day: MapDay;
}) {
  const { date, jobId, vehicleId, change } = address;
  const job = dayJobs?.find(({ id }) => id === jobId);
  const vehicle = vehicles.find(({ id }) => id === (job ? job.vehicle_id : vehicleId));
  return (
    <Box sx={placement}>
      {job ? (
        <JobSummary job={job} date={date} vehicleName={vehicle?.name} onClose={() => change({ job: null })} />
      ) : (
        vehicle && <VehicleSummary vehicle={vehicle} onClose={() => change({ vehicle: null })} />
      )}
    </Box>
  );
}
