/** What the settings ask for and a proof lacks. The phone confirms no proof that has one of these. */
export const PROOF_GAPS = [
  'no_arrival',
  'no_scan',
  'partial_not_allowed',
  'no_serial_numbers',
  'no_pin',
  'wrong_pin',
  'no_signature',
  'no_name',
  'too_few_photos',
  'no_signature_or_photo',
  'no_temperature',
  'no_hold_time',
  'no_rating',
  'no_feedback',
  'no_note',
] as const;
export type ProofGap = (typeof PROOF_GAPS)[number];

/** What the office should look at in a proof. */
export const PROOF_WARNINGS = [
  ...PROOF_GAPS,
  'far_from_address',
  'too_many_photos',
  'items_changed',
  'not_checked_in',
  'no_start_check',
] as const;
export type ProofWarning = (typeof PROOF_WARNINGS)[number];
