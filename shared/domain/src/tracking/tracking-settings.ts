import { addDays } from '../dates/calendar-date';
import { addWorkingDays, type NonWorkingDays } from '../dates/working-days';

const WINDOW_DAYS = { same_day: 0, '3_days': 3, '7_days': 7, '14_days': 14, '30_days': 30 } as const;
export const TRACKING_WINDOWS = [
  'same_day',
  '3_days',
  '7_days',
  '14_days',
  '30_days',
  'working_days',
] as const;
export const MAX_WINDOW_WORKING_DAYS = 10;
export const MAX_WIDGET_TITLE_LENGTH = 80;
export const MAX_WIDGET_MESSAGE_LENGTH = 300;
export const MAX_LOOK_UP_LENGTH = 255;
export const MAX_FEEDBACK_LENGTH = 1000;
export const HEX_COLOUR = /^#[\da-f]{6}$/i;

export interface TrackingSettings {
  window: (typeof TRACKING_WINDOWS)[number];
  /** Read only when the window is `working_days`. */
  working_days: number;
  /** A job can be found by its number and its recipient's e-mail or phone. */
  look_up: boolean;
  show_stops: boolean;
  show_items: boolean;
  show_proof: boolean;
  ask_rating: boolean;
  /** These three need a plan with `widget_customisation`. Blank is the product's own. */
  colour: string;
  title: string;
  message: string;
}

export const PLAIN_LOOK = { colour: '', title: '', message: '' };

export const DEFAULT_TRACKING_SETTINGS: TrackingSettings = {
  window: '30_days',
  working_days: MAX_WINDOW_WORKING_DAYS,
  look_up: true,
  show_stops: true,
  show_items: true,
  show_proof: true,
  ask_rating: true,
  ...PLAIN_LOOK,
};

interface TrackedDates {
  /** The day on which the job started, over all its attempts. */
  start: string;
  /** Its date, or the day of its proof if that came later. */
  end: string;
}

/** The last day on which a job's link works. No window closes before the job's own day has. */
export function lastTrackingDay(
  { window, working_days }: Pick<TrackingSettings, 'window' | 'working_days'>,
  { start, end }: TrackedDates,
  closed: NonWorkingDays,
): string {
  if (window !== 'working_days') return addDays(end, WINDOW_DAYS[window]);
  const last = addWorkingDays(start, working_days, closed);
  return last > end ? last : end;
}

interface Optional {
  stops_before: number | null;
  items: unknown[];
  outcome: { received_by: string | null; signature_url: string | null; photo_urls: string[] } | null;
  rating: object | null;
}

const NO_PROOF = { received_by: null, signature_url: null, photo_urls: [] };

/** Takes out of a tracking page what the settings keep back. The server and the preview both do it here. */
export function withinSettings<Page extends Optional>(page: Page, settings: TrackingSettings): Page {
  return {
    ...page,
    ...(!settings.show_stops && { stops_before: null }),
    ...(!settings.show_items && { items: [] }),
    ...(!settings.show_proof && page.outcome && { outcome: { ...page.outcome, ...NO_PROOF } }),
    ...(!settings.ask_rating && { rating: null }),
  };
}
