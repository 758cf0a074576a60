import type { JobType } from '@kerbside/domain/jobs/job-status';
import type { ComponentType } from 'react';
import { ContactlessSettingsForm } from '../contactless/contactless-settings-form';
import { LabelSettingsForm } from '../documents/label-settings-form';
import { PdfSettingsForm } from '../documents/pdf-settings-form';
import { RecipientsTab } from '../notifications/recipients-tab';
import { RoutingSettingsForm } from '../routing/routing-settings-form';
import { VehicleSettingsForm } from '../vehicles/vehicle-settings-form';
import { WebhookForm } from '../webhooks/webhook-form';
import { FieldsTab } from './fields/fields-tab';
import { OptionsTab } from './options-tab';
import { PodTab } from './pod-tab';
import { NotesTab, ReasonsTab } from './presets-tab';
import { RescheduleTab } from './reschedule-tab';
import { StatusTab } from './status-tab';

/** Every sub-tab's place. One shows on a page once that page's list below gives it content. */
export const TAB_ORDER = [
  'fields',
  'pod',
  'reschedule',
  'status',
  'options',
  'reasons',
  'notes',
  'webhook',
  'recipients',
  'pdf',
  'vehicle',
  'shipping_label',
  'contactless_signature',
  'routing',
] as const;

/** A tab is given the type whose page it is on, or none under Job settings. */
export type TabContents = Partial<Record<(typeof TAB_ORDER)[number], ComponentType<{ type?: JobType }>>>;

export const JOB_TABS: TabContents = {
  fields: FieldsTab,
  pod: PodTab,
  reschedule: RescheduleTab,
  status: StatusTab,
  options: OptionsTab,
  reasons: ReasonsTab,
  pdf: PdfSettingsForm,
  vehicle: VehicleSettingsForm,
  shipping_label: LabelSettingsForm,
  contactless_signature: ContactlessSettingsForm,
  routing: RoutingSettingsForm,
};

/** Under Delivery settings and Collection settings. */
export const TYPE_TABS: TabContents = {
  fields: FieldsTab,
  reasons: ReasonsTab,
  notes: NotesTab,
  webhook: WebhookForm,
  recipients: RecipientsTab,
  pod: PodTab,
};
