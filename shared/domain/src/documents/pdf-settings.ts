export const PAPER_SIZES = ['a4', 'letter'] as const;
/** Whose name and logo head a document: the job's group's where it has its own, or always the organisation's. */
export const LETTERHEADS = ['group', 'organisation'] as const;
export const PHOTO_SIZES = ['small', 'large', 'none'] as const;

export const MAX_TITLE_LENGTH = 60;
export const MAX_TERMS_LENGTH = 5000;

/** A blank title stands for the usual one. */
export interface PdfSettings {
  paper: (typeof PAPER_SIZES)[number];
  letterhead: (typeof LETTERHEADS)[number];
  delivery_title: string;
  delivery_terms_title: string;
  delivery_terms: string;
  collection_title: string;
  collection_terms_title: string;
  collection_terms: string;
  photos: (typeof PHOTO_SIZES)[number];
  show_items: boolean;
  show_location: boolean;
  show_vehicle: boolean;
  manifest_items: boolean;
  manifest_signatures: boolean;
}

export const DEFAULT_PDF_SETTINGS: PdfSettings = {
  paper: 'a4',
  letterhead: 'group',
  delivery_title: '',
  delivery_terms_title: '',
  delivery_terms: '',
  collection_title: '',
  collection_terms_title: '',
  collection_terms: '',
  photos: 'small',
  show_items: true,
  show_location: true,
  show_vehicle: true,
  manifest_items: false,
  manifest_signatures: false,
};
