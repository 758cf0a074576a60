const TIME = /^(\d{1,2})(?:[:.h]?(\d{2})(?::\d{2})?)? ?(?:([ap])\.?m\.?|h)?$/;

/** Reads a time as people write it ("9", "9.30", "0930", "2:15 PM") into HH:MM, or null. */
export function readTime(text: string): string | null {
  const [, hourText, minutes = '00', half] = TIME.exec(text.trim().toLowerCase()) ?? [];
  if (!hourText) return null;
  let hour = Number(hourText);
  if (half) {
    if (hour < 1 || hour > 12) return null;
    hour = (hour % 12) + (half === 'p' ? 12 : 0);
  }
  if (hour === 24 && minutes === '00') return '23:59';
  return hour > 23 || Number(minutes) > 59 ? null : `${String(hour).padStart(2, '0')}:${minutes}`;
}
