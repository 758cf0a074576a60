export const CREDENTIAL_NAMES = [
  'api_key',
  'api_secret',
  'api_token',
  'account_sid',
  'auth_token',
  'sub_account',
  'user',
  'username',
  'password',
] as const;
export type CredentialName = (typeof CREDENTIAL_NAMES)[number];

export const SMS_PROVIDER_NAMES = [
  'vonage',
  'twilio',
  'wavecell',
  'kudosity',
  'bulksms',
  'exotel',
  'replyx',
  'veltext',
  'generic',
] as const;
export type SmsProviderName = (typeof SMS_PROVIDER_NAMES)[number];

interface SmsProvider {
  credentials: CredentialName[];
  needsSender?: boolean;
  /** The first is the default. */
  regions?: string[];
  /** Its request is described by the user. */
  isGeneric?: boolean;
}

export const SMS_PROVIDERS: Record<SmsProviderName, SmsProvider> = {
  vonage: { credentials: ['api_key', 'api_secret'], needsSender: true },
  twilio: { credentials: ['account_sid', 'auth_token'], needsSender: true },
  wavecell: { credentials: ['api_key', 'sub_account'], regions: ['asia', 'us', 'uk', 'indonesia'] },
  kudosity: { credentials: ['api_key', 'api_secret'] },
  bulksms: { credentials: ['username', 'password'] },
  exotel: {
    credentials: ['api_key', 'api_token', 'account_sid'],
    needsSender: true,
    regions: ['singapore', 'mumbai'],
  },
  replyx: { credentials: ['api_key'], isGeneric: true },
  veltext: { credentials: ['user', 'password'], isGeneric: true },
  generic: { credentials: ['username', 'password'], isGeneric: true },
};

/** A GET carries its fields in the query; a POST there, in a form or in JSON. */
export const GENERIC_FORMATS = ['post_form', 'post_json', 'post_query', 'get_query'] as const;
export const GENERIC_AUTHS = ['basic', 'header', 'fields'] as const;

export const MESSAGE_PLACEHOLDERS = ['to', 'text', 'from', 'ref', 'callback'];
export const CREDENTIAL_PLACEHOLDERS: Partial<Record<CredentialName, string>> = {
  username: 'username',
  user: 'username',
  password: 'password',
  api_key: 'apiKey',
};

export interface GenericRequest {
  url: string;
  format: (typeof GENERIC_FORMATS)[number];
  auth: (typeof GENERIC_AUTHS)[number];
  /** `Name: value`, for the auth `header`. */
  header: string;
  /** `name=value` on each line. A value may hold `{to}`, `{text}` and the other placeholders. */
  fields: string;
  with_plus: boolean;
  /** What the reply must contain or, with a path, what that part of it must be. Empty takes any 2xx. */
  success_text: string;
  success_path: string;
  id_path: string;
}

export const BLANK_GENERIC_REQUEST: GenericRequest = {
  url: '',
  format: 'post_form',
  auth: 'basic',
  header: 'Authorization: Bearer {apiKey}',
  fields: 'to={to}\nfrom={from}\ntext={text}',
  with_plus: true,
  success_text: '',
  success_path: '',
  id_path: '',
};

/** Up to 11 letters, digits and spaces; a number; or a Twilio messaging service. */
export function isSenderId(text: string): boolean {
  return /^([A-Za-z\d][A-Za-z\d .&_-]{0,10}|\+?\d{3,15}|MG[\da-f]{32})$/.test(text);
}
