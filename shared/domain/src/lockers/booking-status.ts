export const BOOKING_STATUSES = [
  'booked',
  'deposited',
  'delivered',
  'expired',
  'flagged_for_retrieval',
  'retrieved',
  'failed_booking',
  'failed_delivery',
  'failed_retrieval',
  'cancelled',
] as const;
export type BookingStatus = (typeof BOOKING_STATUSES)[number];

const IN_LOCKER = ['deposited', 'expired', 'flagged_for_retrieval', 'failed_retrieval'] as const;

/** A booking in one of these takes up one of its station's lockers. */
export const HOLDING_STATUSES = ['booked', ...IN_LOCKER] as const;

/** What a dispatcher decides about a booking. */
export const BOOKING_DECISIONS = ['extend', 'flag', 'cancel'] as const;
export type BookingDecision = (typeof BOOKING_DECISIONS)[number];

/** What a station, or the office on its behalf, says has happened. */
export const REPORTED_STATUSES = [
  'deposited',
  'delivered',
  'retrieved',
  'expired',
  'failed_booking',
  'failed_delivery',
  'failed_retrieval',
] as const;
export type ReportedStatus = (typeof REPORTED_STATUSES)[number];

export type BookingStep = BookingDecision | ReportedStatus;

const POSSIBLE_FROM: Record<BookingStep, readonly BookingStatus[]> = {
  extend: IN_LOCKER,
  flag: ['deposited', 'expired', 'failed_retrieval'],
  cancel: ['booked'],
  deposited: ['booked'],
  delivered: IN_LOCKER,
  retrieved: IN_LOCKER,
  expired: ['deposited'],
  failed_booking: ['booked'],
  failed_delivery: ['booked'],
  failed_retrieval: ['flagged_for_retrieval'],
};

export const allowsStep = (status: BookingStatus, step: BookingStep): boolean =>
  POSSIBLE_FROM[step].includes(status);

export const needsReason = (step: BookingStep): boolean => step.startsWith('failed_');

export const isInLocker = (status: BookingStatus): boolean => IN_LOCKER.some((held) => held === status);

export const holdsLocker = (status: BookingStatus): boolean => status === 'booked' || isInLocker(status);

/** The parcel is in its locker, or has been. */
export const wasDeposited = (status: BookingStatus): boolean =>
  isInLocker(status) || status === 'delivered' || status === 'retrieved';

export const bookingStatusKey = (status: BookingStatus): string => `domain:lockers.statuses.${status}`;
