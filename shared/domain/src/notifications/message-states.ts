export const CHANNELS = ['sms', 'email'] as const;
export type Channel = (typeof CHANNELS)[number];

/** `sent` is accepted by the gateway or mail server; `unknown` may or may not have been. */
export const MESSAGE_STATUSES = [
  'queued',
  'sending',
  'sent',
  'delivered',
  'unknown',
  'failed',
  'dropped',
] as const;
export type MessageStatus = (typeof MESSAGE_STATUSES)[number];

/** Why a message has its status. */
export const MESSAGE_REASONS = [
  'window',
  'awaiting_photos',
  'unavailable',
  'no_answer',
  'interrupted',
  'refused',
  'undelivered',
  'not_set_up',
  'bad_address',
  'bad_text',
  'needs_sender',
  'outdated',
  'superseded',
  'switched_off',
  'opted_out',
  'limit',
  'demo',
] as const;
export type MessageReason = (typeof MESSAGE_REASONS)[number];

export const OPT_OUT_SOURCES = ['link', 'reply', 'gateway', 'staff'] as const;
export type OptOutSource = (typeof OPT_OUT_SOURCES)[number];

export const MESSAGE_LOG_DAYS = 90;
export const MAX_RESENT_AT_ONCE = 100;
