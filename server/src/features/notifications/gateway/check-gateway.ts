import {
  isSenderId,
  MESSAGE_PLACEHOLDERS,
  SMS_PROVIDERS,
  type SmsProviderName,
} from '@kerbside/domain/notifications/sms-providers';
import type { SmsAccount } from '../../../integrations/sms/adapter';
import { credentialPlaceholders, placeholdersIn, readFieldLines } from '../../../integrations/sms/generic';
import { type FieldError, invalidFields } from '../../../platform/errors';
import { domainText, message } from '../../../platform/messages';
import type { GatewaySettings } from './gateway-settings';

const HEADER = /^(?!(?:host|content-|transfer-encoding|connection|upgrade|expect|keep-alive))[\w-]+:[ -~]+$/i;

type Fault = [field: string, isWrong: unknown, text: string];

function isPlainUrl(text: string): boolean {
  if (!URL.canParse(text)) return false;
  const { protocol, username, password } = new URL(text);
  return /^https?:$/.test(protocol) && !username && !password && placeholdersIn(text).length === 0;
}

function genericFaults(
  { url, auth, header, fields }: GatewaySettings['generic'],
  credentials: SmsAccount['credentials'],
): Fault[] {
  const secrets = Object.keys(credentialPlaceholders(credentials));
  const known = [...MESSAGE_PLACEHOLDERS, ...secrets];
  const used = placeholdersIn(fields);
  const unknown = used.find((name) => !known.includes(name));
  const isHeaderWrong =
    !HEADER.test(header) || placeholdersIn(header).some((name) => !secrets.includes(name));
  const listed = (names: string[]) => names.map((name) => `{${name}}`).join(', ');
  return [
    ['generic.url', !isPlainUrl(url), message('notifications.gateway.badUrl')],
    [
      'generic.header',
      auth === 'header' && isHeaderWrong,
      message('notifications.gateway.badHeader', { known: listed(secrets) }),
    ],
    [
      'generic.fields',
      readFieldLines(fields).some(([name]) => !name),
      message('notifications.gateway.badLine'),
    ],
    [
      'generic.fields',
      unknown,
      message('notifications.gateway.unknownPlaceholder', {
        name: listed([unknown ?? '']),
        known: listed(known),
      }),
    ],
    [
      'generic.fields',
      !used.includes('to') || !used.includes('text'),
      message('notifications.gateway.needsPlaceholders'),
    ],
  ];
}

export function checkGateway(
  provider: SmsProviderName,
  settings: GatewaySettings,
  credentials: SmsAccount['credentials'],
): void {
  const { credentials: needed, needsSender, regions = [], isGeneric } = SMS_PROVIDERS[provider];
  const { sender, region } = settings;
  const blank = (label: string) => domainText('domain:problems.blank', { label });
  const faults: Fault[] = [
    ...needed.map(
      (name): Fault => [
        `credentials.${name}`,
        !credentials[name],
        blank(domainText(`domain:smsCredentials.${name}`)),
      ],
    ),
    ['sender', needsSender && !sender, message('notifications.gateway.needsSender')],
    ['sender', sender && !isSenderId(sender), message('notifications.badSender')],
    ['region', region && !regions.includes(region), message('notifications.gateway.badRegion')],
  ];
  // Which placeholders there are depends on the credentials.
  if (isGeneric && needed.every((name) => credentials[name]))
    faults.push(...genericFaults(settings.generic, credentials));
  const errors = faults.flatMap(([field, isWrong, text]): FieldError[] =>
    isWrong ? [{ field, codes: ['invalid'], message: text }] : [],
  );
  if (errors.length > 0) throw invalidFields(errors);
}
