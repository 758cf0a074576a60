/** A label's size and the gap beside it in millimetres, and for A4 how many there are across and down the sheet. */
interface LabelStock {
  width: number;
  height: number;
  sheet?: { columns: number; rows: number; gap: number };
}

export const LABEL_SIZES = ['10x15', '10x10', '7.6x5', 'a4-6', 'a4-8', 'a4-8-105x74', 'a4-8-105x70'] as const;
export type LabelSize = (typeof LABEL_SIZES)[number];

export const LABEL_STOCKS: Record<LabelSize, LabelStock> = {
  '10x15': { width: 100, height: 150 },
  '10x10': { width: 100, height: 100 },
  '7.6x5': { width: 76, height: 50 },
  'a4-6': { width: 99.1, height: 93.1, sheet: { columns: 2, rows: 3, gap: 2.5 } },
  'a4-8': { width: 99.1, height: 67.7, sheet: { columns: 2, rows: 4, gap: 2.5 } },
  'a4-8-105x74': { width: 105, height: 74.25, sheet: { columns: 2, rows: 4, gap: 0 } },
  'a4-8-105x70': { width: 105, height: 70, sheet: { columns: 2, rows: 4, gap: 0 } },
};

/** The catalogue key of a size's name, and its parameters. */
export function labelSizeName(size: LabelSize): [key: string, params: Record<string, number>] {
  const { width, height, sheet } = LABEL_STOCKS[size];
  return sheet
    ? ['domain:labels.sheet', { width, height, labels: sheet.columns * sheet.rows }]
    : ['domain:labels.roll', { width: width / 10, height: height / 10 }];
}

export const BARCODE_KINDS = ['code128', 'qr'] as const;
const MAX_CAPTION_LENGTH = 11;

export interface LabelSettings {
  size: LabelSize;
  barcode: (typeof BARCODE_KINDS)[number];
  show_logo: boolean;
  show_phone: boolean;
  show_payment: boolean;
  show_items: boolean;
  show_instructions: boolean;
  show_order_number: boolean;
  show_invoice_number: boolean;
  /** The word before the order number. Blank stands for the catalogue's. */
  order_label: string;
  invoice_label: string;
}

export const DEFAULT_LABEL_SETTINGS: LabelSettings = {
  size: '10x15',
  barcode: 'code128',
  show_logo: true,
  show_phone: true,
  show_payment: true,
  show_items: false,
  show_instructions: true,
  show_order_number: true,
  show_invoice_number: true,
  order_label: '',
  invoice_label: '',
};

/** Whether a size has room for neither, one or both of items and instructions. */
function roomForExtras(size: LabelSize): number {
  if (size === '10x15') return 2;
  return size === '7.6x5' ? 0 : 1;
}

/** The settings on other stock. Where only one of the two has room, instructions stay. */
export function onLabelSize(settings: LabelSettings, size: LabelSize): LabelSettings {
  const room = roomForExtras(size);
  const show_instructions = settings.show_instructions && room > 0;
  const show_items = settings.show_items && room > Number(show_instructions);
  return { ...settings, size, show_instructions, show_items };
}

const CAPTION = new RegExp(`^[\\p{L}\\p{M}\\p{Nd}]{0,${MAX_CAPTION_LENGTH}}$`, 'u');

/** Each problem's field and catalogue key. */
export function checkLabelSettings(settings: LabelSettings): { field: keyof LabelSettings; key: string }[] {
  const extras = Number(settings.show_items) + Number(settings.show_instructions);
  const sizeKey = extras === 2 ? 'domain:labels.bothNeedRoom' : 'domain:labels.needsRoom';
  return [
    ...(extras > roomForExtras(settings.size) ? [{ field: 'size' as const, key: sizeKey }] : []),
    ...(['order_label', 'invoice_label'] as const)
      .filter((field) => !CAPTION.test(settings[field]))
      .map((field) => ({ field, key: 'domain:labels.badCaption' })),
  ];
}
