/** A return can be booked until the end of this many days after the delivery. */
export const RETURN_DAYS = 14;
/** How many working days, from tomorrow, there are to choose from. */
export const RETURN_DAY_CHOICES = 10;
export const MAX_RETURN_COMMENT_LENGTH = 500;

export const RETURN_REASONS = ['damaged', 'wrong_item', 'not_as_described', 'not_needed', 'other'] as const;
export type ReturnReason = (typeof RETURN_REASONS)[number];
