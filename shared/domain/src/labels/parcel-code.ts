const PARCEL_MARK = '~';

interface LabelledJob {
  do_number: string;
  number_of_shipping_labels?: number | null;
}

/** A job has one label for each of its parcels. */
export function parcelCount({ number_of_shipping_labels }: Omit<LabelledJob, 'do_number'>): number {
  return number_of_shipping_labels || 1;
}

/** What a label's barcode holds: the D.O. number, and the parcel's number from 1 where the job has several. */
export function parcelCode(job: LabelledJob, parcel: number): string {
  return parcelCount(job) > 1 ? `${job.do_number}${PARCEL_MARK}${parcel}` : job.do_number;
}

/** What a scanned text may mean, to be tried in order: a D.O. number may itself end as a parcel's code does. */
export function readParcelCode(scanned: string): { doNumber: string; parcel: number | null }[] {
  const text = scanned.trim();
  const [, doNumber, parcel] = new RegExp(`^(.+)${PARCEL_MARK}([1-9]\\d{0,3})$`, 's').exec(text) ?? [];
  return [{ doNumber: text, parcel: null }, ...(doNumber ? [{ doNumber, parcel: Number(parcel) }] : [])];
}
