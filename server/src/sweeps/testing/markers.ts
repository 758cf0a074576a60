import type { Field } from '@kerbside/domain/fields/field';

/** Values that are planted where some callers must not see them, and then looked for in all that they get. */
export const MARKERS = {
  /** In everything that the swept organisation has. */
  organisation: 'sweptorg',
  /** In every field that is hidden from the Customer. */
  hiddenText: 'hiddenmark',
  hiddenNumber: '918273',
  hiddenPhone: '7700900918',
  hiddenPlace: '12.91827',
  /** In every price, which a contractor never sees. */
  price: '564738',
  /** In all that belongs to the other group and the other contractor. */
  otherWork: 'othermark',
  otherNumber: '736452',
  otherGroup: 'othergroup',
};

export type Side = 'own' | 'other';

/** Text for a field that everyone who reaches the row may read. */
export const plainText = (side: Side) =>
  `${MARKERS.organisation}${side === 'other' ? MARKERS.otherWork : ''}`;
export const hiddenText = (side: Side) => `${plainText(side)}${MARKERS.hiddenText}`;
export const hiddenNumber = (side: Side) => (side === 'other' ? MARKERS.otherNumber : MARKERS.hiddenNumber);

function markerFor({ type, audience, limit }: Field, side: Side): unknown {
  if (audience === 'price') return MARKERS.price;
  const text = hiddenText(side);
  const values: Partial<Record<Field['type'], unknown>> = {
    text,
    long_text: text,
    identifier: text,
    list: [text],
    emails: `${text}@example.com`,
    url: `https://example.com/${text}`,
    phones: `+44${MARKERS.hiddenPhone}`,
    latitude: MARKERS.hiddenPlace,
    longitude: MARKERS.hiddenPlace,
    decimal: hiddenNumber(side),
    money: hiddenNumber(side),
    integer: limit ? undefined : hiddenNumber(side),
  };
  return values[type];
}

/** A marker for every field of a table that can hold one, so that a new field is planted too. */
export function markedFields(fields: Record<string, Field>, side: Side): Record<string, unknown> {
  return Object.fromEntries(Object.entries(fields).map(([name, field]) => [name, markerFor(field, side)]));
}
