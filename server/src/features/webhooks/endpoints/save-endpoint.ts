import { changesBetween, recordAudit } from '../../../platform/audit/record-audit';
import { addSeconds } from '../../../platform/clock';
import { invalidField } from '../../../platform/errors';
import { message } from '../../../platform/messages';
import { isPlainlyPrivate } from '../../../platform/outbound/private-addresses';
import type { Services } from '../../../platform/services';
import type { Viewer } from '../../jobs/views/list-jobs';
import { announceToMembers } from '../../users/announce-to-members';
import { retryLaneNow } from '../outbox/line-up';
import type { Endpoint } from '../tables';
import { DEFAULT_SETTINGS, lockEndpoint, type Owner } from './find-endpoint';
import type { SettingsInput, WebhookSettings } from './schemas';
import { newSecrets, openSecrets, type Secrets, sealSecrets } from './secrets';

const OVERLAP_SECONDS = 24 * 3600;
const SECRET_CHANGED = { from: null, to: null };

/** With what the audit log calls it. */
type NamedOwner = Owner & { subject: string };

export function viewSettings(services: Services, endpoint: Endpoint | undefined): WebhookSettings {
  const secrets = endpoint && openSecrets(services, endpoint);
  const { url, triggers, version, content_type, username, gone_at } = endpoint ?? DEFAULT_SETTINGS;
  return {
    webhook_url: url,
    webhook_triggers: triggers,
    webhook_version: version,
    webhook_content_type: content_type,
    webhook_username: username,
    has_password: Boolean(secrets?.password),
    webhook_headers: secrets?.headers ?? [],
    webhook_secret: secrets?.signing ?? null,
    gone_at: gone_at?.toISOString() ?? null,
  };
}

function checkHeaders({ headers, password }: Secrets, username: string | null): void {
  const names = headers.map(({ name }) => name.toLowerCase());
  for (const [index, name] of names.entries()) {
    const field = `webhook_headers.${index}.name`;
    if (names.indexOf(name) < index)
      throw invalidField(field, 'is already taken', message('webhooks.repeatedHeader'));
    if (name === 'authorization' && (username || password))
      throw invalidField(field, 'invalid', message('webhooks.twoAuthorizations'));
  }
}

async function store(
  { tx, caller, services }: Viewer,
  { subject }: NamedOwner,
  before: Endpoint,
  after: Endpoint,
) {
  await tx.db.updateTable('webhook_endpoints').set(after).where('id', '=', after.id).execute();
  announceToMembers(tx, 'Webhook');

  const audited = (endpoint: Endpoint) => {
    const { url, triggers, version, content_type, username } = endpoint;
    const { signing, password, headers } = openSecrets(services, endpoint) ?? {};
    return { url, triggers, version, content_type, username, signing_secret: signing, password, headers };
  };
  const changes = changesBetween(audited(before), audited(after));
  for (const secret of ['signing_secret', 'password', 'headers'])
    if (secret in changes) changes[secret] = SECRET_CHANGED;
  if (Object.keys(changes).length > 0)
    await recordAudit(tx, caller, { action: 'settings.changed', subject, changes });
  return viewSettings(services, after);
}

/** Changes the settings sent, and tries at once whatever was waiting for a retry. */
export async function saveEndpoint(viewer: Viewer, owner: NamedOwner, input: SettingsInput) {
  const { tx, services } = viewer;
  if (
    input.webhook_url &&
    isPlainlyPrivate(new URL(input.webhook_url), services.config.allowedPrivateNetworks)
  )
    throw invalidField('webhook_url', 'invalid', message('webhooks.privateAddress'));

  const before = await lockEndpoint(tx, services, owner);
  const { webhook_url: url = before.url } = input;
  const secrets = openSecrets(services, before) ?? newSecrets();
  // One receiver's credentials are not handed to the next.
  const isNewReceiver = before.url !== null && new URL(before.url).origin !== (url && new URL(url).origin);
  const kept = isNewReceiver ? { username: null, password: null, headers: [] } : { ...before, ...secrets };
  const {
    webhook_username: username = kept.username,
    webhook_password: password = kept.password,
    webhook_headers: headers = kept.headers,
  } = input;
  Object.assign(secrets, { password: password || null, headers: headers ?? [] });
  checkHeaders(secrets, username);

  await retryLaneNow(tx, before.id);
  return store(viewer, owner, before, {
    ...before,
    url,
    username,
    triggers: [...new Set(input.webhook_triggers ?? before.triggers)],
    version: input.webhook_version ?? before.version,
    content_type: input.webhook_content_type ?? before.content_type,
    sealed_secrets: sealSecrets(services, before, secrets),
    active_since: before.url ? before.active_since : tx.now,
    gone_at: null,
  });
}

export async function replaceSecret(viewer: Viewer, owner: NamedOwner) {
  const { tx, services } = viewer;
  const before = await lockEndpoint(tx, services, owner);
  const [old, fresh] = [openSecrets(services, before), newSecrets()];
  const previous = old && { signing: old.signing, until: addSeconds(tx.now, OVERLAP_SECONDS).toISOString() };
  const sealed_secrets = sealSecrets(services, before, {
    ...fresh,
    ...old,
    signing: fresh.signing,
    previous,
  });
  return store(viewer, owner, before, { ...before, sealed_secrets });
}
