import { ADAPTERS } from '../../integrations/connectors/adapters';
import { ConnectorError } from '../../integrations/connectors/connector-error';
import type { Actor } from '../../platform/actor';
import { addSeconds } from '../../platform/clock';
import { ApiError } from '../../platform/errors';
import { message } from '../../platform/messages';
import type { Services } from '../../platform/services';
import { callbacksUrl } from './connections';
import { type Installation, install } from './install';

const CONSENT_SECONDS = 30 * 60;

type Round = Installation & { returnUrl: string; endsAt: string };

// Only the user who began a round can open its state, so nobody can be led to connect their books to a stranger.
const purposeOf = ({ organisation, id }: Actor) => `consent ${organisation.id} ${id}`;

export const returnUrlOf = (services: Services, service: Installation['service']) =>
  ADAPTERS[service].oauth ? `${callbacksUrl(services, service)}/return` : null;

/** Where to send the user to agree, or null for a service that takes keys alone. */
export function beginConsent(services: Services, actor: Actor, installation: Installation): string | null {
  const returnUrl = returnUrlOf(services, installation.service);
  if (!returnUrl) return null;
  const endsAt = addSeconds(services.clock(), CONSENT_SECONDS).toISOString();
  const round: Round = { ...installation, returnUrl, endsAt };
  const state = services.sealer.seal(purposeOf(actor), JSON.stringify(round));
  return ADAPTERS[round.service].oauth?.consentUrl(services.config, round, { state, returnUrl }) ?? null;
}

function openRound({ sealer, clock }: Services, actor: Actor, state: string): Round | null {
  try {
    const round: Round = JSON.parse(sealer.open(purposeOf(actor), state));
    return new Date(round.endsAt) > clock() ? round : null;
  } catch {
    return null;
  }
}

export async function finishConsent(
  services: Services,
  actor: Actor,
  query: URLSearchParams,
): Promise<string> {
  const stale = new ApiError('invalid_token', message('connectors.staleConsent'));
  const round = openRound(services, actor, query.get('state') ?? '');
  const oauth = round && ADAPTERS[round.service].oauth;
  if (!round || !oauth) throw stale;
  if (!query.get('code')) throw new ApiError('invalid_data', message('connectors.declined'));
  const credentials = await oauth
    .finish(services, round, { query, returnUrl: round.returnUrl })
    .catch((error: unknown) => {
      throw error instanceof ConnectorError && error.kind === 'expired' ? stale : error;
    });
  return install(services, actor, { ...round, ...credentials });
}
