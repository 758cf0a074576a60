import type { JobType } from '../jobs/job-status';
import type { NoticeEvent } from './job-notices';

export const TRIGGERS = ['events', 'reminder', 'eta'] as const;
/** `listed` is the template's own list of recipients alone. */
export const EMAIL_FIELDS = ['notify_email', 'listed'] as const;
export const PHONE_FIELDS = [
  'phone_number',
  'sender_phone_number',
  'driver_mobile_number',
  'listed',
] as const;
export const PHOTO_FORMATS = ['jpeg', 'tiff'] as const;

export const MAX_TEMPLATES = 50;
export const MAX_NAME_LENGTH = 100;
export const MAX_LISTED_RECIPIENTS = 20;
export const MAX_REMINDER_DAYS = 5;
export const MAX_ETA_HOURS = 3;
export const TEXT_LIMITS = { subject: 255, body: 4000, signature: 1000, sms_body: 1600 };
export type TemplateText = keyof typeof TEXT_LIMITS;

/** An empty filter lets every job through. A channel with no field sends nothing. */
export interface Template {
  name: string;
  enabled: boolean;

  trigger: (typeof TRIGGERS)[number];
  events: NoticeEvent[];
  reminder_days: number;
  reminder_hour: number;
  eta_hours: number;
  /** Both or neither. A window whose end is before its start runs over midnight. */
  start_time: string | null;
  end_time: string | null;

  type: JobType | null;
  group_ids: string[];
  reasons: string[];
  job_types: string[];
  service_types: string[];
  only_with_note: boolean;

  tracking_link: boolean;

  email_field: (typeof EMAIL_FIELDS)[number] | null;
  emails: string[];
  sender_name: string;
  reply_to: string;
  subject: string;
  body: string;
  signature: string;
  attach_pod: boolean;
  attach_photos: (typeof PHOTO_FORMATS)[number] | null;

  phone_field: (typeof PHONE_FIELDS)[number] | null;
  phones: string[];
  sms_sender: string;
  sms_body: string;
  /** India's registration of this text. */
  dlt_template: string;
}

export const BLANK_TEMPLATE: Template = {
  name: '',
  enabled: false,
  trigger: 'events',
  events: [],
  reminder_days: 1,
  reminder_hour: 17,
  eta_hours: 1,
  start_time: null,
  end_time: null,
  type: null,
  group_ids: [],
  reasons: [],
  job_types: [],
  service_types: [],
  only_with_note: false,
  tracking_link: true,
  email_field: 'notify_email',
  emails: [],
  sender_name: '',
  reply_to: '',
  subject: '',
  body: '',
  signature: '',
  attach_pod: false,
  attach_photos: null,
  phone_field: null,
  phones: [],
  sms_sender: '',
  sms_body: '',
  dlt_template: '',
};

/** Besides these, every field of a job is a variable under its API name. */
export const OWN_VARIABLES = [
  'recipient',
  'sender',
  'kind',
  'eta',
  'pod_link',
  'opt_out_link',
  'items',
] as const;
