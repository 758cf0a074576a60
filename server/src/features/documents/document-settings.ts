import {
  BARCODE_KINDS,
  checkLabelSettings,
  DEFAULT_LABEL_SETTINGS,
  LABEL_SIZES,
  type LabelSettings,
} from '@kerbside/domain/documents/label-settings';
import {
  DEFAULT_PDF_SETTINGS,
  LETTERHEADS,
  MAX_TERMS_LENGTH,
  MAX_TITLE_LENGTH,
  PAPER_SIZES,
  type PdfSettings,
  PHOTO_SIZES,
} from '@kerbside/domain/documents/pdf-settings';
import { z } from 'zod';
import { invalidFields } from '../../platform/errors';
import { domainText } from '../../platform/messages';
import { defineSettings } from '../../platform/settings/settings';
import { textSchema } from '../organisation/text-schemas';

const title = textSchema(MAX_TITLE_LENGTH);
const terms = textSchema(MAX_TERMS_LENGTH);

export const pdfSettingsSchema = z.object({
  paper: z.enum(PAPER_SIZES),
  letterhead: z.enum(LETTERHEADS),
  delivery_title: title,
  delivery_terms_title: title,
  delivery_terms: terms,
  collection_title: title,
  collection_terms_title: title,
  collection_terms: terms,
  photos: z.enum(PHOTO_SIZES),
  show_items: z.boolean(),
  show_location: z.boolean(),
  show_vehicle: z.boolean(),
  manifest_items: z.boolean(),
  manifest_signatures: z.boolean(),
});

export const labelSettingsSchema = z.object({
  size: z.enum(LABEL_SIZES),
  barcode: z.enum(BARCODE_KINDS),
  show_logo: z.boolean(),
  show_phone: z.boolean(),
  show_payment: z.boolean(),
  show_items: z.boolean(),
  show_instructions: z.boolean(),
  show_order_number: z.boolean(),
  show_invoice_number: z.boolean(),
  order_label: title,
  invoice_label: title,
});

export const pdfSettings = defineSettings<PdfSettings>({
  name: 'pdf',
  schema: pdfSettingsSchema,
  defaults: DEFAULT_PDF_SETTINGS,
});

export const labelSettings = defineSettings<LabelSettings>({
  name: 'shipping_label',
  schema: labelSettingsSchema,
  defaults: DEFAULT_LABEL_SETTINGS,
});

export function refuseBadLabelSettings(settings: LabelSettings): void {
  const problems = checkLabelSettings(settings);
  if (problems.length > 0)
    throw invalidFields(
      problems.map(({ field, key }) => ({ field, codes: ['invalid'], message: domainText(key) })),
    );
}
