/** Who hears an event, within one organisation. The server alone decides which a socket joins. */
export type Audience = string & { readonly brand: 'Audience' };

// Not an asterisk, which Ably reads as a wildcard.
const ANY = 'any';

const audience = (...parts: string[]) => parts.join(':') as Audience;

export const audiences = {
  /** Staff who reach the jobs of a group and a contractor group; null stands for "any". */
  jobs: (groupId: string | null, contractorGroupId: string | null) =>
    audience('jobs', groupId ?? ANY, contractorGroupId ?? ANY),
  /** Every signed-in user. */
  members: () => audience('members'),
  /** Staff who reach the vehicles of a group and a contractor group; null stands for "any". */
  vehicles: (group: string | null, contractorGroupId: string | null) =>
    audience('vehicles', group ?? ANY, contractorGroupId ?? ANY),
  /** Those in an audience of jobs who also see vehicles, and so their progress through those jobs. */
  vehicleWork: (ofJobs: Audience) => audience('work', ofJobs),
  user: (userId: string) => audience('user', userId),
  driver: (vehicleId: string) => audience('driver', vehicleId),
  /** Those who hold a job's tracking link. */
  tracking: (trackingToken: string) => audience('tracking', trackingToken),
  /** Those who hold any tracking link, for a change to too many jobs to tell each. */
  allTracking: () => audience('tracking', ANY),
};

export function channelOf(organisationId: string, heardBy: Audience): string {
  return `${organisationId}:${heardBy}`;
}

export function readChannel(channel: string) {
  const [organisationId = '', kind, id] = channel.split(':');
  return {
    organisationId,
    isForStaff: kind !== 'driver' && kind !== 'tracking',
    userId: kind === 'user' ? id : undefined,
  };
}
